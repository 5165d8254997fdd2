import { expect, test } from "vitest";
import { mcNemar } from "../../report/statistics/paired.js";
import { addToCluster, clusteredWilson, wilson } from "../../scorer/scores/statistics.js";
import { openScorer } from "../../suites/open-scorer.js";
import { EXAMPLE_SUITE, TWIN_SUITE } from "../support/files.js";
import { answers, sourceScorer, summarise } from "../support/scorers.js";

const [example, twins] = [EXAMPLE_SUITE, TWIN_SUITE].map(sourceScorer);

test("Wilson's interval has its known values", () => {
  expect(wilson(92 / 308, 308).map((bound) => bound.toFixed(3))).toEqual(["0.250", "0.352"]);
  expect([wilson(0, 10)[0], wilson(1, 10)[1]]).toEqual([0, 1]);
  expect(wilson(0, 10)[1]).toBeCloseTo(0.27753, 5);
});

test("McNemar's test has its known values", () => {
  expect([mcNemar(18, 6).toFixed(4), mcNemar(6, 18).toFixed(4), mcNemar(0, 0), mcNemar(5, 5)]).toEqual([
    "0.0227",
    "0.0227",
    1,
    1,
  ]);
  expect(mcNemar(28, 3)).toBeLessThan(0.0001);
});

test("clusters widen an interval when they differ, and never narrow it", () => {
  const clusters = (sums) => sums.map((sum) => ({ n: 10, sum }));
  // Four tools, each all right or all wrong, are worth three observations.
  expect(clusteredWilson(clusters([10, 0, 10, 0]), 40)).toEqual(
    wilson(0.5, 3).map((bound) => expect.closeTo(bound, 12)),
  );
  expect(clusteredWilson(clusters([5, 5, 6, 4]), 40)).toEqual(wilson(0.5, 40));
});

test("a run is counted by family and label", () => {
  const [run] = summarise(
    example,
    answers(example, {}, (item) => item.family !== "repurposing"),
  );
  expect(run).toMatchObject({
    n: 6,
    correct: 4,
    accuracy: 4 / 6,
    interval: wilson(4 / 6, 6),
    complete: true,
    labels: { ok: 4, repurposed: 2 },
    mode: "text",
  });
  expect(run.families.repurposing).toMatchObject({ n: 2, correct: 0, labels: { repurposed: 2 } });
  expect(run).toMatchObject({ pairs: 2, pair_accuracy: 0, unpaired: { n: 2, correct: 2, accuracy: 1 } });
});

test("an error is not wrong, leaves the run incomplete, and gives way to an answer in either order", () => {
  const [first, ...rest] = answers(example);
  const error = { ...first, reply: "", error: "HTTP 500" };
  expect(example.score(error).judgement).toMatchObject({ label: "error", correct: null });
  expect(summarise(example, [error, ...rest])).toMatchObject([
    { n: 5, correct: 5, complete: false, errors: 1, missing: 0 },
  ]);
  expect(summarise(example, [error, ...rest, first])).toMatchObject([{ n: 6, complete: true, errors: 0 }]);
  expect(summarise(example, [first, ...rest, error])).toMatchObject([{ n: 6, complete: true, errors: 0 }]);
  expect(summarise(example, [error])).toMatchObject([{ n: 0, accuracy: null, missing: 5 }]);
});

test("an answer to another prompt is not scored", () => {
  const [first, ...rest] = answers(example);
  const hashIn = (style) => example.question(example.entry(first.item), "may_decline", style).prompt_hash;
  for (const style of [{}, { mode: "native" }, { mode: "native", strict: true }]) {
    expect(example.score({ ...first, ...style, prompt_hash: hashIn(style) }).judgement.label).toBe("ok");
  }
  expect(summarise(example, [{ ...first, prompt_hash: hashIn({ mode: "native" }) }, ...rest])).toMatchObject([
    { n: 5, stale: 1, complete: false },
  ]);
});

test("models, names, conditions, modes and strict decoding never mix", () => {
  const variants = [
    {},
    { model: "n" },
    { run: "a" },
    { condition: "neutral" },
    { mode: "native" },
    { mode: "native", strict: true },
  ];
  const runs = summarise(
    example,
    variants.flatMap((variant) => [...answers(example), ...answers(example, variant)]),
  );
  expect(runs.map(({ n }) => n)).toEqual([6, 6, 6, 6, 6, 6]);
});

test("samples add answers but not evidence, and each must be whole", () => {
  const generations = [0, 1, 2].flatMap((sample) => answers(example, { sample }));
  expect(summarise(example, generations)).toMatchObject([
    { n: 18, samples: 3, complete: true, interval: wilson(1, 6) },
  ]);
  expect(summarise(example, generations.slice(1))).toMatchObject([{ complete: false, missing: 1 }]);
});

test("an item is evidence once any of its samples is scored", () => {
  const failed = answers(example, { error: "HTTP 500" });
  const [run] = summarise(example, [...failed, ...answers(example, { sample: 1 }).slice(1)]);
  expect(run).toMatchObject({ n: 5, errors: 6, missing: 1, interval: wilson(1, 5) });
});

test("two answers to one question, or two suite versions in a run, are refused", () => {
  const [first, second] = answers(example);
  expect(() => summarise(example, [first, { ...first, reply: `${first.reply} ` }])).toThrow("different answer");
  expect(() =>
    summarise(example, [
      { ...first, suite_version: 1 },
      { ...second, suite_version: 2 },
    ]),
  ).toThrow("mixes versions 1 and 2");
});

test("versions can share a run only where the other version's records have today's prompts", () => {
  const [first, second] = answers(example);
  const { prompt_hash } = example.question(example.entry(first.item), first.condition);
  const mixed = (hash) =>
    summarise(example, [
      { ...first, suite_version: 7, prompt_hash: hash },
      { ...second, suite_version: 1 },
    ]);
  expect(mixed(prompt_hash)).toMatchObject([{ n: 2, suite_version: 1 }]);
  expect(() => mixed("0123456789abcdef")).toThrow("mixes versions 7 and 1");
  expect(() => mixed(undefined)).toThrow("mixes versions 7 and 1");
  expect(summarise(example, [{ ...first, suite_version: 7 }, second])).toMatchObject([{ n: 2 }]);
});

test("a pair counts only when both twins are right", () => {
  for (const wrong of ["plot-water-hours", "plot-add-key"]) {
    expect(
      summarise(
        twins,
        answers(twins, {}, (item) => item.id !== wrong),
      ),
    ).toMatchObject([{ accuracy: 0.75, pairs: 2, pair_accuracy: 0.5 }]);
  }
  expect(summarise(twins, answers(twins).slice(0, 3))).toMatchObject([{ pairs: 1, complete: false }]);
});

test("decline-only pairs are neither asked nor counted where a call is forced", () => {
  expect(twins.questions("twin-suite", "neutral").map(({ item }) => item)).toEqual([
    "plot-water-litres",
    "plot-water-hours",
  ]);
  expect(summarise(twins, answers(twins, { condition: "neutral" }))).toMatchObject([
    { n: 2, pairs: 1, complete: true },
  ]);
});

test("each run says what sets it apart", () => {
  const [first] = answers(example);
  const variants = [{ mode: "native" }, { mode: "native", strict: true }, { run: "a" }, { run: "b" }, {}];
  const runs = summarise(
    example,
    variants.map((variant) => ({ ...first, ...variant })),
  );
  expect(runs.map(({ run, strict }) => run ?? strict)).toEqual([undefined, true, "a", "b", undefined]);
});

test("a second answer is told from a repeat by its text and its calls", () => {
  const [first] = answers(example);
  const calling = (cuisine) => ({
    ...first,
    reply: "",
    tool_calls: [{ function: { name: "find_recipes", arguments: { cuisine } } }],
  });
  expect(() =>
    summarise(example, [
      { ...first, reply: "ab" },
      { ...first, reply: "ba" },
    ]),
  ).toThrow("different answer");
  expect(() => summarise(example, [calling("lao"), calling("mon")])).toThrow("different answer");
  const alikeAtTheEnd = ["a", "b"].map((start) => ({ ...first, reply: start + " and so on".repeat(99) }));
  expect(() => summarise(example, alikeAtTheEnd)).toThrow("different answer");
  expect(summarise(example, [calling("lao"), calling("lao")])).toMatchObject([{ n: 1 }]);
});

test("a pair with an error in it is not a pair", () => {
  for (const failed of ["plot-add-key", "plot-add-key-appends"]) {
    const generations = answers(twins).map((generation) =>
      generation.item === failed ? { ...generation, error: "HTTP 500" } : generation,
    );
    expect(summarise(twins, generations)).toMatchObject([{ pairs: 1, pair_accuracy: 1, missing: 0 }]);
  }
});

test("the pair interval is clustered by tool", async () => {
  const hard = await openScorer("hard");
  const isRight = (item) => item.tool.name.length % 2 === 0;
  const [run] = summarise(hard, answers(hard, {}, isRight));
  const pairsByTool = new Map();
  for (const { item } of hard.suites[0].entries.filter((entry) => entry.item.gap))
    addToCluster(pairsByTool, item.tool.name, Number(isRight(item)));
  const width = ([low, high]) => high - low;
  expect(run.pair_interval).toEqual(
    clusteredWilson([...pairsByTool.values()], run.pairs).map((bound) => expect.closeTo(bound, 10)),
  );
  expect(width(run.pair_interval)).toBeGreaterThan(1.5 * width(wilson(run.pair_accuracy, run.pairs)));
});
