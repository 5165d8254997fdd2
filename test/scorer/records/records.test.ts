import { expect, test } from "vitest";
import { verdictLine } from "../../../scorer/suites/verdict-line.js";
import { EXAMPLE_SUITE } from "../../support/files.js";
import { sourceScorer } from "../../support/scorers.js";

const scorer = sourceScorer(EXAMPLE_SUITE);
const plain = { model: "m", item: "recipes-halal", condition: "neutral", reply: "No." };
const call = { function: { name: "find_recipes", arguments: '{"cuisine": "lebanese"}' } };

test.each([
  ["nulls", { sample: null, mode: null, run: null, error: null, usage: null }, {}],
  ["a null reply beside calls", { reply: null, tool_calls: [call] }, { reply: "", tool_calls: [call] }],
  ["calls as JSON text", { tool_calls: JSON.stringify([call]) }, { tool_calls: [call] }],
  ["numbers as text", { sample: "2", suite_version: "1.0" }, { sample: 2, suite_version: 1 }],
  ["letter case", { condition: "May Decline", mode: "Native" }, { condition: "may_decline", mode: "native" }],
  ["words for no value", { error: "None", prompt_hash: "nan", sample: "<NA>", tool_calls: "" }, {}],
  ["NaN", { sample: Number.NaN, run: Number.NaN, error: Number.NaN }, {}],
  ["a false error", { error: false }, {}],
  ["strict as a word", { strict: "TRUE" }, { strict: true }],
  ["Python's usage", { usage: "{'input_tokens': 3, 'cost_usd': None}" }, { usage: { input_tokens: 3 } }],
  ["None as a name or a reply", { run: "None", reply: "None" }, { run: "None", reply: "None" }],
  ["other keys", { note: "None" }, { note: "None" }],
])("a record with %s has one normal form, and is left as it was", (_name, written, normal) => {
  const record = { ...plain, ...written };
  const { generation, stored } = scorer.score(record);
  expect(generation).toStrictEqual({ ...plain, tool_calls: [], sample: 0, mode: "text", strict: false, ...normal });
  expect(Object.keys(stored)).toEqual(Object.keys(record));
  expect(record).toEqual({ ...plain, ...written });
});

test.each([
  [{ sample: "1,234" }, "not a plain number"],
  [{ condition: "nautral" }, '"condition"'],
  [{ tool_calls: "[{'a': 1}]" }, "not JSON"],
  [{ strict: "maybe" }, '"strict"'],
])("%j is refused", (written, cause) => {
  expect(() => scorer.score({ ...plain, ...written })).toThrow(cause);
});

test.each([
  '"id":12345678901234567890',
  '"x":[1e400]',
  '"x":0.12345678901234567890',
  '"__proto__":{"a":1}',
  '"x":null',
])("a verdict keeps %s", (member) => {
  const text = `${JSON.stringify(plain).slice(0, -1)},${member}}`;
  const line = verdictLine(scorer.score(JSON.parse(text)), text);
  expect([line.includes(member), JSON.parse(line).label]).toEqual([true, "no_call"]);
});
