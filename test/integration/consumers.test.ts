import { join } from "node:path";
import { expect, test } from "vitest";
import { BUILT_IN_SUITES } from "../../suites/open-scorer.js";
import { inRepo, jsonl, readJsonl, scratch } from "../support/files.js";
import { following } from "../support/following.js";
import { succeed, toolgap, toolgapJson } from "../support/process.js";
import { pythonJson } from "./python.js";

test("pandas, datasets, mlcroissant and Kaggle's client all take the export", async () => {
  const folder = scratch();
  const episodes = readJsonl(inRepo("dist/dataset/episodes-1.jsonl")).slice(0, 12);
  const played = episodes.map((episode) => following(episode, episode.trap ?? episode.reference));
  const inputs = [inRepo("examples/generations"), join(scratch({ "g.jsonl": jsonl(played) }), "g.jsonl")];
  await succeed(toolgap(["export", ...inputs, "--out", folder, "--owner", "someone"]));
  const { runs } = await toolgapJson(["score", ...inputs]);
  const total = (...keys) => runs.flatMap((run) => keys.map((key) => run[key])).reduce((sum, count) => sum + count);
  const readers = ["pandas csv", "pandas parquet", "datasets csv", "datasets parquet", "croissant", "datasets prompts"];
  const env = { HF_HOME: scratch(), HF_HUB_OFFLINE: "1" };
  const read = await pythonJson("read_dataset.py", { folder, suites: BUILT_IN_SUITES }, { env });
  expect(read).toEqual({
    agreeing: [...BUILT_IN_SUITES.flatMap(() => readers), "kaggle"],
    verdicts: Array(4).fill(total("n", "errors", "stale")),
    turns: Array(4).fill(read.turns_of_verdicts),
    turns_of_verdicts: expect.toSatisfy((count) => count >= played.flatMap(({ turns }) => turns).length),
    correct: total("correct"),
  });
});
