import { expect, test } from "vitest";
import { compare, pairRuns } from "../../report/compare.js";
import { gateDrop } from "../../report/compare-gate.js";
import { PairedTally } from "../../report/statistics/paired.js";
import { reference } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { notesSuite } from "../support/notes-suite.js";
import { answers, runsOf, sourceScorer } from "../support/scorers.js";
import { played } from "../support/transcripts.js";

const scorer = sourceScorer(notesSuite());
const side = (run, wrong = [], more = {}) => answers(scorer, { run, ...more }, ({ id }) => !wrong.includes(id));
const gate = (records, most = 0, by = scorer) => gateDrop(pairRuns(runsOf(by, records), "a", "b"), most);
const withFirst = ([first, ...rest], keys) => [{ ...first, ...keys }, ...rest];
const subset = { subset: 2 };

test.each([
  ["no change", side("a"), side("b"), 0, []],
  ["a gain", side("a", ["set"]), side("b"), 0, []],
  [
    "a lost pair, though only a third of the items",
    side("a"),
    side("b", ["append"]),
    0.5,
    ["pair accuracy fell from 100.0% to 0.0%"],
  ],
  ["a drop of just the allowed size", side("a"), side("b", ["append"]), 1, []],
  [
    "a lost item without a twin, beside a won pair",
    side("a", ["set"]),
    side("b", ["lone"]),
    0.5,
    ["without a twin fell"],
  ],
  [
    "another setup",
    side("a"),
    side("b", ["set"], { setup_id: "tools-1" }),
    0,
    ["plain to tools-1: pair accuracy fell"],
  ],
  ["finished subsets", side("a", [], subset).slice(0, 2), side("b", [], subset).slice(0, 2), 0, []],
])("the gate on %s", (_, before, after, most, failures) => {
  expect(gate([...before, ...after], most).failures).toEqual(failures.map((text) => expect.stringContaining(text)));
});

test.each([
  ["a missing answer", side("b").slice(1), "b is incomplete"],
  ["an error", withFirst(side("b"), { error: "down" }), "b is incomplete"],
  ["a stale answer", withFirst(side("b"), { prompt_hash: "old" }), "since changed"],
  ["other items", side("b", [], subset).slice(0, 2), "different items"],
  ["a model on one side only", [...side("b"), ...side("a", [], { model: "n" })], "b has no such run"],
])("the gate fails on %s, and gives no figure", (_, after, reason) => {
  expect(gate([...side("a"), ...after])).toEqual({ failures: [expect.stringContaining(reason)] });
});

test("the items that flipped are listed, worsened ones first", () => {
  expect(gate([...side("a", ["append"]), ...side("b", ["set"])]).comparison.flipped).toMatchObject([
    { item: "set", change: "worsened", from: "ok", to: "no_call" },
    { item: "append", change: "improved", from: "repurposed", to: "declined" },
  ]);
});

test("the gate counts episodes", async () => {
  const episodes = await openScorer("episodes-1");
  const [one, two] = episodes.suites[0].entries;
  const solved = (entry, run) => ({ ...played("m", entry, reference), run, ...subset });
  const records = [solved(one, "a"), solved(two, "a"), solved(one, "b"), { ...solved(two, "b"), turns: [] }];
  expect(gate(records, 0.4, episodes)).toMatchObject({
    failures: [expect.stringContaining("from 100.0% to 50.0%")],
    comparison: { flipped: [{ item: two.id }] },
  });
});

test("no comparison is made of what is left beside stale answers", () => {
  const runs = runsOf(scorer, [...withFirst(side("a"), { prompt_hash: "old" }), ...side("b")]);
  expect(() => compare(runs, "a", "b")).toThrow("1 question that the suite has since changed, such as append");
});

test("unnamed runs are compared by their setups", () => {
  const runs = runsOf(scorer, [...side(undefined), ...side(undefined, ["set"], { setup_id: "system-1" })]);
  expect(compare(runs, "plain", "system-1")).toMatchObject({ by: "setup", n: 3, worsened: 1 });
});

test.each([
  [2, 0.315],
  [100, -0.926],
])("where all of %i questions worsen, the interval reaches %f", (questions, high) => {
  const tally = new PairedTally(true);
  for (let at = 0; at < questions; at++) tally.add(`tool ${at}`, { n: 1, sum: 1 }, { n: 1, sum: 0 });
  expect(tally.shift.interval).toEqual([-1, expect.closeTo(high, 2)]);
});
