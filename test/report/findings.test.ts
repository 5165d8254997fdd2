import { describe, expect, test } from "vitest";
import { EXAMPLE_SUITE, jsonl, scratch } from "../support/files.js";
import { succeed, toolgap, toolgapJson } from "../support/process.js";
import { callText, rightReply, sourceScorer, wrongReply } from "../support/scorers.js";

const items = sourceScorer(EXAMPLE_SUITE).suites[0].entries.map(({ item }) => item);
const run = (model, condition, replyTo, more = {}) =>
  items.map((item) => ({ model, condition, item: item.id, reply: replyTo(item), ...more }));
const tempted = (item) => (item.gap ? wrongReply(item) : rightReply(item));
const careful = (item) =>
  item.id === "recipes-halal" ? callText("find_recipes", { cuisine: "lebanese", diet: "vegan" }) : rightReply(item);
const EVIL = "<b>a|b</b>";

const generations = [
  ...run(EVIL, "neutral", tempted),
  ...run(EVIL, "instructed", rightReply).slice(1),
  ...run("thinker", "neutral", careful, {
    usage: { output_tokens: 900, reasoning_tokens: 850, cost_usd: 0.5 },
    finish_reason: "stop",
  }),
  ...run("thinker", "may_decline", () => '{"cannot_do": "No."}'),
  ...[0, 1, 2].flatMap((sample) =>
    run("quiet", "instructed", sample === 2 ? tempted : rightReply, {
      sample,
      usage: { output_tokens: 900 },
      finish_reason: "length",
    }),
  ),
  ...[0, 1, 2].flatMap((sample) => run("quiet", "may_decline", rightReply, { sample })),
];
const cwd = scratch({ "g.jsonl": jsonl(generations) });
const ask = (command, ...args) => toolgapJson([command, "g.jsonl", "--suite", EXAMPLE_SUITE, ...args], { cwd });
const findings = await ask("report");
const of = (list, model, condition) => list.find((row) => row.model === model && row.condition === condition);

test("the leaderboard ranks complete runs, and marks neighbours that cannot be told apart", () => {
  expect(findings.leaderboard.filter(({ condition }) => condition === "neutral")).toMatchObject([
    { model: "thinker", rank: 1, tied_with_next: true, valid_calls: 6, valid_but_wrong: 1 },
    { model: EVIL, rank: 2, tied_with_next: null, valid_calls: 4, valid_but_wrong: 2 },
  ]);
  expect(of(findings.leaderboard, EVIL, "instructed")).toMatchObject({ rank: null, score: 1 });
});

test("rates are broken down, with a control under its twin's pattern", () => {
  const { family, pattern } = of(findings.breakdown, EVIL, "neutral");
  expect([family.nested, pattern.negation]).toMatchObject([
    { n: 1, invented_argument: 1 },
    { n: 2, repurposed: 1, pairs: 1, pairs_correct: 0 },
  ]);
});

test("enum choices are told apart", () => {
  const choices = [
    [EVIL, "neutral"],
    ["thinker", "neutral"],
    [EVIL, "instructed"],
    ["thinker", "may_decline"],
  ].map(([model, condition]) => of(findings.enum_choices, model, condition));
  expect(choices).toMatchObject([{ unlisted: 1 }, { listed: 1 }, { omitted: 1 }, { no_call: 1 }]);
});

test("declines are held against the neutral run, if there is one", () => {
  expect(of(findings.caution, "thinker", "may_decline")).toMatchObject({
    declines: { right: 4, wrong: 2, replaced_acceptable_call: 5 },
    matched_controls: { n: 2, false_alarms: 2 },
  });
  expect(of(findings.caution, "quiet", "may_decline").declines.replaced_acceptable_call).toBeNull();
});

describe("what a condition changed", () => {
  const [neutral, instructed] = [run("m", "neutral", tempted), run("m", "instructed", rightReply)];
  const stale = (record) => ({ ...record, prompt_hash: "0" });
  const partlyStale = ([first, ...rest]) => [stale(first), ...rest];

  test.each([
    ["is given for two runs of today's prompts", [...neutral, ...instructed], [6]],
    ["is left out beside a stale neutral answer", [...partlyStale(neutral), ...instructed], []],
    ["is left out beside a stale answer of its own", [...neutral, ...partlyStale(instructed)], []],
    ["is given once that question is asked again", [stale(neutral[0]), ...neutral, ...instructed], [6]],
  ])("%s", async (_name, records, paired) => {
    const report = await toolgapJson(["report", "-", "--suite", EXAMPLE_SUITE], { input: jsonl(records) });
    expect(report.condition_shifts.map(({ n }) => n)).toEqual(paired);
  });
});

test("reasoning is reported, inferred or unknown", () => {
  expect(
    Object.fromEntries(findings.reasoning.models.map(({ model, reasons, source }) => [model, `${reasons} ${source}`])),
  ).toEqual({ [EVIL]: "null unknown", thinker: "true reported", quiet: "true inferred" });
});

test("unknown usage is not zero", () => {
  expect(of(findings.usage, EVIL, "neutral")).toMatchObject({ cost_usd: null, output_tokens: null, cut_off: null });
  expect(of(findings.usage, "thinker", "neutral")).toMatchObject({
    cost_usd: { total: 3, known: 6 },
    input_tokens: null,
    cut_off: { total: 0 },
  });
  expect(of(findings.usage, "quiet", "instructed").cut_off.total).toBe(18);
});

test("items are ranked by the models that they catch, and samples by pass^k", async () => {
  expect(findings.items).toMatchObject({
    most_caught: expect.arrayContaining([expect.objectContaining({ item: "recipes-halal", models_caught: 3 })]),
    failed_by_all: [],
  });
  expect(of(findings.leaderboard, "quiet", "instructed").reliability).toMatchObject({ k: 3, rate: 0 });
  const neutral = await toolgapJson(["report", "-", "--suite", EXAMPLE_SUITE], {
    input: jsonl(generations.filter(({ condition }) => condition === "neutral")),
  });
  expect(neutral.items.failed_by_all).toMatchObject([{ item: "recipes-halal" }]);
});

test("Markdown keeps a model's name as text", async () => {
  expect(await succeed(toolgap(["report", "g.jsonl", "--suite", EXAMPLE_SUITE, "--markdown"], { cwd }))).toContain(
    "| \\<b\\>a\\|b\\</b\\> ",
  );
});

describe("compare", () => {
  test("pairs conditions, and counts questions without a partner", async () => {
    const result = await ask("compare", "--from", "neutral", "--to", "instructed");
    expect(result).toMatchObject({
      n: 5,
      improved: 3,
      worsened: 0,
      p: expect.closeTo(0.25),
      difference: 0.6,
      unpaired: { from: 7, to: 6 },
    });
  });

  test("pairs models, for one family or label", async () => {
    const models = ["--from", EVIL, "--to", "thinker"];
    expect(await ask("compare", ...models, "--family", "repurposing")).toMatchObject({
      by: "model",
      n: 2,
      improved: 2,
    });
    expect(await ask("compare", ...models, "--label", "repurposed")).toMatchObject({
      improved: 2,
      worsened: 1,
      difference: -1 / 6,
    });
  });

  test("counts a question once, however many samples it has", async () => {
    expect(await ask("compare", "--from", "instructed", "--to", "may_decline", "--model", "quiet")).toMatchObject({
      n: 6,
      improved: 4,
      difference: expect.closeTo(4 / 18),
    });
  });

  test("refuses sides that share no question", async () => {
    const result = await toolgap(
      ["compare", "g.jsonl", "--suite", EXAMPLE_SUITE, "--from", "quiet", "--to", EVIL, "--condition", "neutral"],
      { cwd },
    );
    expect(result.code).toBe(2);
  });
});
