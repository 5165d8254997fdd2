import { cpSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { FindingsCollector } from "../../report/analysis/findings.js";
import { compare } from "../../report/compare.js";
import { compareTables } from "../../report/compare-tables.js";
import { findingsTables } from "../../report/findings-tables.js";
import { xmlSafe } from "../../report/format.js";
import { gateFailures } from "../../report/gate.js";
import { terminalTables } from "../../report/render.js";
import { scoreTables } from "../../report/score-tables.js";
import { headline } from "../../scorer/scores/summary.js";
import { EXAMPLE_SUITE, scratch, TWIN_SUITE } from "../support/files.js";
import { answers, runsOf, sourceScorer, summarise } from "../support/scorers.js";

const [example, twins] = [EXAMPLE_SUITE, TWIN_SUITE].map(sourceScorer);
const findings = (generations) => new FindingsCollector().findings(runsOf(twins, generations));
const firstPair = (more = {}, isRight = undefined) => answers(twins, more, isRight).slice(0, 2);
const secondPair = (more = {}) => answers(twins, more).slice(2);
const STALE = { prompt_hash: "0123456789abcdef" };

describe("a suite with pairs and unpaired items", () => {
  const isPaired = (item) => example.entry(item.id).twin !== undefined;

  test.each([
    ["all right", () => true, undefined],
    ["every paired trap taken", (item) => !(item.gap && isPaired(item)), "scores 0.0%, below"],
    ["every unpaired trap taken", isPaired, "0.0% on the items without a twin"],
  ])("is gated on both: %s", (_name, isRight, failure) => {
    const failures = gateFailures(summarise(example, answers(example, {}, isRight)), 0.5);
    expect(failures).toEqual(failure ? [expect.stringContaining(failure)] : []);
  });

  test("is scored by its items if its manifest says so", () => {
    const folder = scratch({ "suite.json": '{"score_by": "items"}' });
    cpSync(EXAMPLE_SUITE, folder, { recursive: true });
    const scorer = sourceScorer(folder);
    const [summary] = summarise(
      scorer,
      answers(scorer, {}, (item) => !item.gap),
    );
    expect(headline(summary).score).toBe(2 / 6);
  });
});

test.each([
  ["a finished subset", firstPair({ subset: 2 }), true],
  ["a subset extended to the whole", [...firstPair({ subset: 2 }), ...secondPair()], true],
  ["an interrupted run", firstPair(), false],
  ["an interrupted subset", firstPair({ subset: 3 }), false],
  ["an interrupted extension", [...firstPair({ subset: 2 }), secondPair()[0]], false],
  ["a subset with an error", [...firstPair({ subset: 3 }), secondPair({ subset: 3, error: "HTTP 500" })[0]], false],
  ["a subset that lacks a sample", [...firstPair({ subset: 2 }), firstPair({ subset: 2, sample: 1 })[0]], false],
  ["a subset without a whole pair", firstPair({ subset: 1 }).slice(1), false],
  ["a run with stale answers", [...firstPair(), ...secondPair(STALE)], false],
])("whether %s passes a gate", (_name, generations, passes) => {
  expect(gateFailures(summarise(twins, generations), 0)).toHaveLength(passes ? 0 : 1);
});

const WHOLE = "twin-suite / may_decline / text";
const SUBSET = `${WHOLE} / subset of 2 items`;
const b = { model: "n" };

test.each([
  [
    "runs on one subset",
    [...firstPair({ subset: 2 }, () => false), ...firstPair({ ...b, subset: 2 })],
    [`n 1 ${SUBSET}`, `m 2 ${SUBSET}`],
  ],
  [
    "runs on two subsets of one size",
    [...firstPair({ subset: 2 }), ...secondPair({ ...b, subset: 2 })],
    [`m 1 ${SUBSET}`, `n 1 ${SUBSET} (2)`],
  ],
  ["a subset and the whole", [...firstPair({ subset: 2 }), ...answers(twins, b)], [`n 1 ${WHOLE}`, `m 1 ${SUBSET}`]],
  ["unmarked runs on the same questions", [...firstPair(), ...firstPair(b)], [`m 1 ${SUBSET}`, `n 1 ${SUBSET}`]],
  ["unmarked runs on other questions", [...firstPair(), ...secondPair(b)], [`m null ${WHOLE}`, `n null ${WHOLE}`]],
  [
    "interrupted subsets",
    [...firstPair({ subset: 3 }), ...firstPair({ ...b, subset: 3 })],
    [`m null ${WHOLE}`, `n null ${WHOLE}`],
  ],
  [
    "a run with an error",
    [...firstPair(), ...firstPair(b), ...secondPair({ ...b, error: "HTTP 500" })],
    [`m null ${WHOLE}`, `n null ${WHOLE}`],
  ],
  [
    "runs that are stale on the same items",
    [{}, b].flatMap((more) => [...firstPair(more), ...secondPair({ ...more, ...STALE })]),
    [`m 1 ${SUBSET} that are not stale`, `n 1 ${SUBSET} that are not stale`],
  ],
])("the leaderboard of %s", (_name, generations, rows) => {
  expect(findings(generations).leaderboard.map(({ model, rank, board }) => `${model} ${rank} ${board}`)).toEqual(rows);
});

test("an earlier wording has a board of its own, and is not paired with today's", () => {
  const runs = runsOf(
    twins,
    [{}, b].flatMap((more) => answers(twins, { ...more, condition: "must_disclose" })),
  );
  runs[1].key.wording = 1;
  expect(new FindingsCollector().findings(runs).leaderboard.map(({ board }) => board)).toEqual([
    "twin-suite / must_disclose / text",
    "twin-suite / must_disclose (wording 1) / text",
  ]);
  expect(() => compare(runs, "m", "n")).toThrow("no question was answered under both");
});

test("replies that were cut off are shown beside the score", async () => {
  const generations = [...firstPair({ finish_reason: "length" }), ...secondPair(), ...answers(twins, b)];
  const cells = ({ columns, rows }, name) => rows.map((row) => row[columns.indexOf(name)]);
  const [scores] = await scoreTables(summarise(twins, generations));
  expect(cells(scores, "status")).toEqual(["complete; 2 cut off", "complete"]);
  expect(cells(findingsTables(findings(generations))[0], "cut off")).toEqual(["2", "0"]);
  expect(cells(compareTables(compare(runsOf(twins, generations), "m", "n"))[0], "cut off")).toEqual(["2 + 0"]);
});

test("a table's columns line up under wide letters and emoji", () => {
  const table = { title: "t", columns: ["model", "x"], rows: ["模型", "🙂", "e\u0301"].map((name) => [name, "a"]) };
  expect(terminalTables([table], false)).toBe("t\nmodel  x\n模型   a\n🙂     a\ne\u0301      a\n");
});

test("what XML forbids is written out in an SVG", () => {
  expect(xmlSafe("<text>a\u0001\uffff\ud800🙂</text>")).toBe("<text>a\\u0001\\uffff\\ud800🙂</text>");
});
