import fc from "fast-check";
import { expect, test } from "vitest";
import { mcNemar, PairedTally } from "../../report/statistics/paired.js";
import { rareRate } from "../../report/statistics/rare-rate.js";
import { reference as rightCalls } from "../../scorer/episodes/solvers.js";
import { wilson } from "../../scorer/scores/statistics.js";
import { openScorer } from "../../suites/open-scorer.js";
import { callText, judge } from "../support/scorers.js";
import { pythonJson } from "./python.js";

const mcnemar = [
  [1, 0],
  [2, 0],
  [18, 6],
  [28, 3],
  [3, 300],
  [7, 7],
  [49_700, 50_300],
  [49_999, 50_001],
  [52_000, 48_000],
];
const proportions = [
  [0, 5],
  [92, 308],
  [202, 202],
  [61_803, 100_000],
];
const samples = [
  [60, 6],
  [800, 120],
  [100_000, 300],
].map(([pairs, tools], at) => {
  const rows = fc
    .sample(fc.noBias(fc.tuple(fc.nat(tools - 1), fc.nat(1), fc.nat(1))), { seed: 7, numRuns: pairs })
    .map(([tool, from, to]) => [tool, from, tool % 3 ? to : 1]);
  return { pairs, tools, rows, at };
});

const sampled = fc.sample(fc.noBias(fc.tuple(fc.nat(11), fc.nat(5), fc.nat(5))), { seed: 7, numRuns: 90 });

const ODD_VALUES = [
  null,
  true,
  0,
  -1,
  1.5,
  7,
  1e6,
  "",
  "text",
  "2027-02-28",
  "2027-02-30",
  "2027-02-28T10:00:00Z",
  "2027-02-28T10:00",
  "09:30",
  "a@b.example",
  [],
  ["x"],
  ["x", "x"],
  [{}],
  {},
];

/** The value with one thing changed, dropped or added, at any depth. */
function variations(value, schema) {
  const own = [...ODD_VALUES, ...(schema?.enum ?? [])];
  if (Array.isArray(value))
    return [
      ...own,
      [...value, ...value],
      ...variations(value[0], schema?.items).map((entry) => [entry, ...value.slice(1)]),
    ];
  if (schema?.type !== "object") return own;
  const changed = Object.entries(schema.properties ?? {}).flatMap(([key, inner]) =>
    [undefined, ...variations(value?.[key], inner)].map((other) => ({ ...value, [key]: other })),
  );
  return [...own.filter((other) => other !== null && typeof other !== "string"), { ...value, invented: 1 }, ...changed];
}

const scorer = await openScorer();
const entries = scorer.suites.flatMap((suite) => suite.entries);
const onePerTool = (cases) => [...new Map(cases.map((each) => [each.tool, each])).values()];

const itemCases = entries.flatMap(({ item }) =>
  item
    ? {
        name: item.id,
        tool: item.tool,
        example: item.reference ?? item.trap,
        accepts: (call) =>
          !["invented_argument", "out_of_enum", "invalid"].includes(
            judge(scorer, item.id, callText(item.tool.name, call)).label,
          ),
      }
    : [],
);
const episodeCases = scorer.suite("episodes-3").entries.flatMap(({ episode }) =>
  rightCalls(episode)
    .flat()
    .map(({ name, arguments: example }) => {
      const tool = episode.tools.find((each) => each.name === name);
      return { name: `${episode.id} ${name}`, tool, example, accepts: (call) => episode.validatorOf(tool)(call) };
    }),
);
const [itemTools, episodeTools] = [itemCases, episodeCases].map((cases) =>
  onePerTool(cases).map((each) => ({ ...each, calls: variations(each.example, each.tool.parameters) })),
);
const allTools = [...itemTools, ...episodeTools];

// Asked all at once, since importing SciPy takes longer than the answers.
const reference = await pythonJson("references.py", {
  mcnemar,
  wilson: proportions,
  sampled: [sampled.map(([, from, to]) => (to - from) / 5), sampled.map(([tool]) => tool)],
  clustered: samples.map(({ rows }) => [rows.map(([, from, to]) => to - from), rows.map(([tool]) => tool)]),
  validity: allTools.map(({ tool, calls }) => [tool.parameters, calls]),
});

test("McNemar and Wilson agree with SciPy and statsmodels, up to 100,000 pairs", () => {
  for (const [at, [a, b]] of mcnemar.entries()) expect(mcNemar(a, b) / reference.mcnemar[at]).toBeCloseTo(1, 7);
  expect(proportions.flatMap(([k, n]) => wilson(k / n, n))).toEqual(
    reference.wilson.flat().map((bound) => expect.closeTo(bound, 10)),
  );
});

test.each(samples)("the clustered interval of $pairs pairs on $tools tools agrees with statsmodels", ({ rows, at }) => {
  const tally = new PairedTally(true);
  for (const [tool, from, to] of rows) tally.add(`${tool}`, { n: 1, sum: from }, { n: 1, sum: to });
  expect(tally.shift.interval).toEqual(reference.clustered[at].map((bound) => expect.closeTo(bound, 6)));
});

test("the rare rate of independent jobs has statsmodels' exact interval", () => {
  const ours = proportions.flatMap(([sum, n]) => rareRate([{ n, sum }], n).interval);
  expect(ours).toEqual(reference.exact.flat().map((bound) => expect.closeTo(bound, 8)));
});

test("with samples, p is the larger of SciPy's paired t test and statsmodels' clustered one", () => {
  const tally = new PairedTally();
  for (const [tool, from, to] of sampled) tally.add(`${tool}`, { n: 5, sum: from }, { n: 5, sum: to });
  expect(tally.shift.p).toBeCloseTo(Math.max(...reference.sampled), 8);
});

test.each([
  ["every item's tool", itemTools, 5000],
  ["the tools that solve episodes", episodeTools, 500],
])("schema verdicts agree with Python's jsonschema on generated calls to %s", (_name, tools, fewest) => {
  const theirs = tools.map((each) => reference.validity[allTools.indexOf(each)]);
  const disagreements = tools.flatMap(({ name, calls, accepts }, at) =>
    calls
      .filter((call, index) => accepts(JSON.parse(JSON.stringify(call))) !== theirs[at][index])
      .map((call) => [name, call]),
  );
  expect(disagreements).toEqual([]);
  for (const isValid of [true, false])
    expect(theirs.flat().filter((verdict) => verdict === isValid).length).toBeGreaterThan(fewest);
});
