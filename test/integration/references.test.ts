import fc from "fast-check";
import { expect, test } from "vitest";
import { openScorer } from "../../build/open-scorer.js";
import { mcNemar, PairedTally } from "../../report/paired-statistics.js";
import { wilson } from "../../scorer/scores/statistics.js";
import { callText, judge } from "../support/scorers.js";
import { pythonJson } from "./python.js";

test("McNemar and Wilson agree with SciPy and statsmodels, up to 100,000 pairs", async () => {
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
  const reference = await pythonJson("references.py", { mcnemar, wilson: proportions });
  for (const [at, [a, b]] of mcnemar.entries()) expect(mcNemar(a, b) / reference.mcnemar[at]).toBeCloseTo(1, 7);
  expect(proportions.flatMap(([k, n]) => wilson(k / n, n))).toEqual(
    reference.wilson.flat().map((bound) => expect.closeTo(bound, 10)),
  );
});

test.each([
  [60, 6],
  [800, 120],
  [100_000, 300],
])("the clustered interval of %i pairs on %i tools agrees with statsmodels", async (pairs, tools) => {
  const rows = fc
    .sample(fc.noBias(fc.tuple(fc.nat(tools - 1), fc.nat(1), fc.nat(1))), { seed: 7, numRuns: pairs })
    .map(([tool, from, to]) => [tool, from, tool % 3 ? to : 1]);
  const tally = new PairedTally(true);
  for (const [tool, from, to] of rows) tally.add(`${tool}`, from, to);
  const { clustered } = await pythonJson("references.py", {
    clustered: [[rows.map(([, from, to]) => to - from), rows.map(([tool]) => tool)]],
  });
  expect(tally.shift.interval).toEqual(clustered[0].map((bound) => expect.closeTo(bound, 6)));
});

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

test("schema verdicts agree with Python's jsonschema on generated calls for every tool", async () => {
  const scorer = await openScorer();
  const items = [
    ...new Map(scorer.suites.flatMap(({ entries }) => entries.map(({ item }) => [item.tool, item]))).values(),
  ];
  const validity = items.map(({ tool, reference, trap }) => [
    tool.parameters,
    variations(reference ?? trap, tool.parameters),
  ]);
  const reference = await pythonJson("references.py", { validity });
  const disagreements = items.flatMap((item, at) =>
    validity[at][1].flatMap((call, index) => {
      const { label } = judge(scorer, item.id, callText(item.tool.name, call));
      return ["invented_argument", "out_of_enum", "invalid"].includes(label) === reference.validity[at][index]
        ? [[item.id, call, label]]
        : [];
    }),
  );
  expect(disagreements).toEqual([]);
  const verdicts = reference.validity.flat();
  expect([true, false].map((isValid) => verdicts.filter((verdict) => verdict === isValid).length > 5000)).toEqual([
    true,
    true,
  ]);
});
