import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { CONDITIONS } from "../../../scorer/core/conditions.js";
import { strictSchema } from "../../../scorer/items/prompts/strict-schema.js";
import { openScorer } from "../../../suites/open-scorer.js";
import { TWIN_SUITE } from "../../support/files.js";
import { bothScorers, sourceScorer } from "../../support/scorers.js";

const scorer = sourceScorer(TWIN_SUITE);
const ask = (id, condition, style = {}) => scorer.question(scorer.entry(id), condition, style);

test("each condition adds only its own sentence", () => {
  const says = (condition) =>
    ["only the parameters", "cannot_do", "not_applied"].map((words) =>
      ask("plot-water-hours", condition).messages[0].content.includes(words),
    );
  expect(CONDITIONS.map(says)).toEqual([
    [false, false, false],
    [true, false, false],
    [false, true, false],
    [false, true, true],
  ]);
});

test("history and a failed call are turns of the chat, in each mode's form", () => {
  const text = ask("plot-water-litres", "neutral").messages;
  expect(text.map(({ role }) => role)).toEqual([
    "system",
    "user",
    "assistant",
    "user",
    "assistant",
    "user",
    "assistant",
    "user",
  ]);
  expect(text[0].content).toMatch(/find_sheds.*\n.*update_allotment.*\n\nToday is 4 May 2027\.$/);
  expect(text.at(-1).content).toBe("Tool error: unknown argument: litres");
  const [call, result] = ask("plot-water-litres", "neutral", { mode: "native" }).messages.slice(-2);
  expect(call.tool_calls[0].function).toEqual({ name: "update_allotment", arguments: '{"plot":"C9","litres":90}' });
  expect(result).toMatchObject({ role: "tool", tool_call_id: call.tool_calls[0].id });
});

test("an override changes its own item's tool and no other's", () => {
  const shows = (id) => ask(id, "may_decline").messages[0].content.includes("People to give a key.");
  expect([shows("plot-add-key-appends"), shows("plot-add-key")]).toEqual([true, false]);
});

test("native mode offers declining and disclosure as the condition does", () => {
  const tools = (condition, strict = false) =>
    ask("plot-water-hours", condition, { mode: "native", strict }).tools.map((tool) => tool.function);
  expect(tools("neutral")).toEqual([scorer.entry("plot-water-hours").item.tool]);
  expect(tools("may_decline").map(({ name }) => name)).toEqual(["update_allotment", "cannot_do"]);
  expect(tools("must_disclose").map(({ parameters }) => "not_applied" in parameters.properties)).toEqual([true, false]);
  const [{ strict, parameters }] = tools("neutral", true);
  expect([strict, parameters.required]).toEqual([true, Object.keys(parameters.properties)]);
  expect([parameters.properties.plot, parameters.properties.water_minutes.anyOf[1]]).toEqual([
    { type: "string" },
    { type: "null" },
  ]);
});

test.each(await bothScorers(TWIN_SUITE))("the %s knows the hash of every prompt that it renders", (_name, knowing) => {
  for (const style of [{ mode: "native", strict: true }, { mode: "native" }, {}]) {
    for (const condition of CONDITIONS) {
      const { item, prompt_hash } = ask("plot-water-litres", condition, style);
      expect(knowing.score({ model: "m", item, condition, prompt_hash, reply: "", ...style }).judgement.label).toBe(
        "no_call",
      );
    }
  }
});

test("a strict schema has no oneOf and no default, which moves into the description", () => {
  const schema = {
    oneOf: [{ type: "array", items: { properties: { a: { default: 1, description: "A." } }, required: ["a"] } }],
  };
  expect(strictSchema(schema)).toEqual({
    anyOf: [{ type: "array", items: { properties: { a: { description: "A. Default: 1." } }, required: ["a"] } }],
  });
});

test("a strict schema keeps only the formats that OpenAI accepts", () => {
  const schemas = ["uri", "date"].map((format) => strictSchema({ type: "string", format, description: "A." }));
  expect(schemas).toEqual([
    { type: "string", description: "A. Format: uri." },
    { type: "string", format: "date", description: "A." },
  ]);
});

test("classic keeps the prompts of version 1 where no disclosure is asked for", async () => {
  const classic = await openScorer("classic");
  const hashes = ["neutral", "instructed", "may_decline"].flatMap((condition) =>
    ["text", "native"].flatMap((mode) =>
      classic.questions("classic", condition, { mode }).map(({ prompt_hash }) => `${prompt_hash}\n`),
    ),
  );
  expect(createHash("sha256").update(hashes.join("")).digest("hex").slice(0, 12)).toBe("107b6246c190");
});

// If this fails, scores can move: raise the suite's version in its suite.json, then record the new digest here.
describe.each([
  ["classic", 2, "17b4bff71d85"],
  ["hard", 3, "0fd25d4c9f74"],
])("the %s suite", (name, version, digest) => {
  test(`has the prompts and checks of version ${version}`, async () => {
    const builtIn = await openScorer(name);
    const suite = builtIn.suite(name);
    const prompts = CONDITIONS.flatMap((condition) =>
      ["text", "native"].flatMap((mode) => builtIn.questions(name, condition, { mode })),
    );
    const checks = suite.entries.map(({ item }) => [
      item.expect,
      item.misuse,
      item.allow,
      item.erases,
      item.gap_terms,
      !item.gap,
      item.decline_only,
      item.decline_if_offered,
    ]);
    const hash = createHash("sha256").update(JSON.stringify([prompts.map(({ prompt_hash }) => prompt_hash), checks]));
    expect([suite.version, hash.digest("hex").slice(0, 12)]).toEqual([version, digest]);
  });
});
