import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyTag } from "../../kaggle/names.js";
import { Transcript } from "../../play/transcript.js";
import { reference } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { completion, scriptedEndpoint } from "../support/endpoint.js";
import { EXAMPLE_SUITE, parseJsonl, readJsonl, scratch } from "../support/files.js";
import { execute, succeed, toolgap, toolgapJson } from "../support/process.js";
import { played } from "../support/transcripts.js";

const SEED = 481516234200;
const BILLING = ["--suite", "episodes-1", "--world", "billing", "--seed", `${SEED}`];

/** The model never makes a call, so each episode takes two requests. */
async function setUp(files = {}) {
  const endpoint = await scriptedEndpoint({ suites: [] }, () => completion("Hello."));
  const cwd = scratch(files);
  const run = (...args) =>
    toolgapJson(["run", "--base-url", `${endpoint.url}/v1`, "--out", "run.jsonl", ...args], { cwd });
  return { cwd, run, records: () => readJsonl(join(cwd, "run.jsonl")) };
}

test("copies are one run on one board, and raising their number asks only the new ones", async () => {
  const { cwd, run, records } = await setUp();
  const ask = (copies) => run(...BILLING, "--model", "a,b", "--copies", `${copies}`);
  await ask(1);
  const first = records();
  const { runs } = await ask(3);
  expect(records().slice(0, 10)).toEqual(first);
  expect(new Set(records().map(({ model, item }) => model + item)).size).toBe(records().length);
  const whole = { seed: SEED, copies: 3, n: 15, missing: 0, subset: { items: 15, finished: true } };
  expect(runs).toMatchObject([whole, whole]);
  expect((await ask(2)).runs).toMatchObject([whole, whole]);
  expect(records()).toHaveLength(30);

  const { leaderboard } = await toolgapJson(["report", "run.jsonl"], { cwd });
  const board = `episodes-1 (3 copies from ${copyTag(SEED)}) / must_disclose / native / subset of 15 items`;
  expect(leaderboard.map((standing) => [standing.board, standing.rank])).toEqual([
    [board, 1],
    [board, 1],
  ]);
});

test("a run that lacks one of its copies is incomplete, and another seed is another run", async () => {
  const scorer = await openScorer("episodes-1");
  const copy = (seed, more) =>
    scorer.suite("episodes-1", seed).entries.map((entry) => ({ ...played("m", entry, () => []), ...more }));
  const two = { first_seed: 0, copies: 2 };
  expect(scorer.summaries(copy(0, two))).toMatchObject([{ complete: false, missing: 120 }]);
  expect(scorer.summaries([...copy(0), ...copy(1, two), ...copy(1)])).toMatchObject([
    { complete: true, n: 240, copies: 2 },
    { complete: true, n: 120, seed: 1 },
  ]);
  expect(() => scorer.summaries(copy(2, two))).toThrow("not among the 2 from 0");
});

test.each([
  ["the command line", ["--suite", `${EXAMPLE_SUITE},episodes-1`, "--model", "m", "--copies", "2"]],
  ["a config", ["--config", "c.json"]],
])("several suites from %s each get their own mode and limit", async (_name, args) => {
  const config = { suite: [EXAMPLE_SUITE, "episodes-1"], copies: 2, world: ["billing"], models: [{ model: "m" }] };
  const { run } = await setUp({ "c.json": JSON.stringify(config) });
  const { runs } = await run(...args, "--condition", "must_disclose", "--limit", "2");
  expect(runs.map(({ suite, mode, n, copies }) => [suite, mode, n, copies]).sort()).toEqual([
    ["episodes-1", "native", 2, 2],
    ["example-suite", "text", 2, undefined],
  ]);
});

test.each([
  [["--copies", "2"], "leave out --copies"],
  [["--world", "billing"], "--world applies to episodes only"],
  [["--suite", "episodes-1", "--world", "biling"], "billing"],
  [["--suite", "episodes-1", "--seed", "999999999999", "--copies", "2"], "smaller --seed"],
  [["--suite", "hard,episodes-1", "--condition", "neutral"], "only under must_disclose"],
  [["--suite", `${EXAMPLE_SUITE},${EXAMPLE_SUITE}/`], "both have"],
])("prompts refuses %j", async (args, message) => {
  expect(await toolgap(["prompts", ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test("prompts and export give the same episodes, and the dataset's name and card hide the seed", async () => {
  const [cwd, args] = [scratch(), [...BILLING, "--copies", "2"]];
  const asked = parseJsonl(await succeed(toolgap(["prompts", ...args]))).map(({ item }) => item);
  expect([asked.length, asked[0], asked.at(-1)]).toEqual([10, `billing-1-${SEED}1`, `billing-1-${SEED + 1}5`]);
  await succeed(toolgap(["export", ...args, "--owner", "me", "--out", "out"], { cwd }));
  expect(readJsonl(join(cwd, "out/episodes-1.jsonl")).map(({ id }) => id)).toEqual(asked);
  const about = ["README.md", "dataset-metadata.json", "croissant.json"]
    .map((name) => readFileSync(join(cwd, "out", name), "utf8"))
    .join();
  expect(about).toContain(`copy-${copyTag(SEED)}-x2`);
  expect(about).not.toContain(`${SEED}`);
});

test("a built scorer asks its copies as one run", async () => {
  const cwd = scratch();
  await succeed(toolgap(["build", "--suite", "episodes-1", "--copies", "2", "--out", "out"], { cwd }));
  expect(readFileSync(join(cwd, "out/kaggle/episodes-1_must_disclose_x2.py"), "utf8")).toContain(
    "2 copies of episodes-1",
  );
  const bundle = (args, input) => succeed(execute(process.execPath, ["out/scorer.mjs", ...args], { cwd, input }));
  const asked = parseJsonl(await bundle(["prompts", "episodes-1", "must_disclose"]));
  expect(asked).toHaveLength(240);
  const scorer = await openScorer("episodes-1", 0, 2);
  const { item } = asked.at(-1);
  const record = {
    ...Transcript.begin(scorer, item, { model: "m" }).heading,
    ...played("m", scorer.entry(item), reference),
  };
  expect(JSON.parse(await bundle(["summary"], JSON.stringify(record))).runs).toMatchObject([
    { copies: 2, correct: 1, missing: 239 },
  ]);
});
