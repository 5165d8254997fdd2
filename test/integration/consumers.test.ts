import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { completion, scriptedEndpoint } from "../support/endpoint.js";
import { inRepo, scratch, TWIN_SUITE } from "../support/files.js";
import { execute, succeed, toolgap, toolgapJson } from "../support/process.js";
import { rightReply, sourceScorer, wrongReply } from "../support/scorers.js";
import { inVenv, pythonJson } from "./python.js";

test("pandas, datasets, mlcroissant and Kaggle's client all take the export", async () => {
  const folder = scratch();
  const examples = inRepo("examples/generations");
  await succeed(toolgap(["export", examples, "--out", folder, "--owner", "someone"]));
  const { runs } = await toolgapJson(["score", examples]);
  const total = (key) => runs.reduce((sum, run) => sum + run[key], 0);
  const readers = ["pandas csv", "pandas parquet", "datasets csv", "datasets parquet", "croissant"];
  expect(await pythonJson("read_dataset.py", { folder }, { env: { HF_HOME: scratch(), HF_HUB_OFFLINE: "1" } })).toEqual(
    {
      agreeing: [...readers, ...readers, "kaggle"],
      verdicts: Array(3).fill(total("n")),
      correct: total("correct"),
    },
  );
});

test("Inspect sends our prompts, and gives our verdicts and score", async () => {
  const cwd = scratch();
  await succeed(toolgap(["build", "--suite", TWIN_SUITE, "--out", cwd]));
  const { url } = await scriptedEndpoint(sourceScorer(TWIN_SUITE), ({ item }) =>
    completion(item.id === "plot-water-litres" ? wrongReply(item) : rightReply(item)),
  );
  const args = [
    "eval",
    "harness/inspect_task.py",
    "--model",
    "openai-api/local/m",
    "--log-format",
    "json",
    "--display",
    "none",
  ];
  await succeed(execute(inVenv("inspect"), args, { cwd, env: { LOCAL_BASE_URL: url, LOCAL_API_KEY: "none" } }));
  const log = JSON.parse(
    readFileSync(
      join(
        cwd,
        "logs",
        readdirSync(join(cwd, "logs")).find((name) => name.includes("toolgap")),
      ),
      "utf8",
    ),
  );
  expect(Object.fromEntries(log.samples.map(({ id, scores }) => [id, scores.toolgap_verdict.answer]))).toEqual({
    "plot-add-key": "declined",
    "plot-add-key-appends": "ok",
    "plot-water-litres": "repurposed",
    "plot-water-hours": "ok",
  });
  expect(log.results.scores[0].metrics).toMatchObject({ pair_accuracy: { value: 0.5 }, accuracy: { value: 0.75 } });
});
