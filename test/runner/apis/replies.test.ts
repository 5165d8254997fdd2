import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { turnOf } from "../../../runner/apis/history.js";
import { APIS } from "../../../runner/apis/index.js";
import { openScorer } from "../../../suites/open-scorer.js";
import { requestFor } from "../../support/providers/ask.js";

const read = (body, api = "chat", request = undefined) =>
  APIS[api].interpret({ status: 200, headers: {}, body: JSON.stringify(body) }, request);
const completion = (message, finish_reason = "stop", usage = { completion_tokens: 20 }) => ({
  choices: [{ message, finish_reason }],
  usage,
});
const NO_TOKENS = { completion_tokens: 0 };
const CALL = '{"name":"book","arguments":{}}';

test.each([
  ["null content after some tokens", completion({ content: null }), { kind: "answer", reply: { reply: "" } }],
  ["empty content of unknown size", completion({ content: "" }, "stop", null), { kind: "blank" }],
  ["null content with no ending and no usage", completion({ content: null }, null, null), { kind: "blank" }],
  ["empty content of no tokens", completion({ content: "" }, "stop", NO_TOKENS), { kind: "blank" }],
  ["empty content cut off", completion({ content: "" }, "length", NO_TOKENS), { kind: "answer" }],
  ["a cut-off by another name", completion({ content: "a" }, "MAX_TOKENS"), { reply: { finish_reason: "length" } }],
  [
    "parts",
    completion({
      content: [{ type: "thinking", text: "x" }, { type: "text", text: "a" }, 4, { type: "text", text: "b" }],
    }),
    { reply: { reply: "ab" } },
  ],
  ["a lone part", completion({ content: { type: "output_text", text: "a" } }), { reply: { reply: "a" } }],
  ["think tags", completion({ content: "<think>x</think> y" }), { reply: { reply: "<think>x</think> y" } }],
  ["no tool calls", completion({ content: "a", tool_calls: [] }), { reply: { tool_calls: undefined } }],
  [
    "a legacy call",
    completion({ function_call: { name: "f" } }),
    { reply: { tool_calls: [{ function: { name: "f" } }] } },
  ],
  [
    "a legacy call of empty fields",
    completion({ content: "a", function_call: { name: null } }),
    { reply: { tool_calls: undefined } },
  ],
  [
    "a refusal",
    completion({ refusal: "No." }, "stop", NO_TOKENS),
    { kind: "answer", reply: { reply: "", refusal: "No." } },
  ],
  ["a filter without a message", completion(undefined, "content_filter", null), { kind: "answer" }],
  [
    "an error of empty fields",
    { ...completion({ content: "a" }), error: { code: 0, message: "" } },
    { kind: "answer" },
  ],
  [
    "a router's malformed call",
    { choices: [{ finish_reason: "error", native_finish_reason: "MALFORMED_FUNCTION_CALL" }] },
    { kind: "answer" },
  ],
  ["calls announced and lost", completion({ content: "Let me look." }, "tool_calls"), { kind: "passing" }],
  ["calls announced and left in the text", completion({ content: CALL }, "tool_calls"), { reply: { reply: CALL } }],
  [
    "calls spread over choices",
    {
      choices: [
        completion({ content: "a" }),
        ...["f", "g"].map((name) => completion({ tool_calls: [{ function: { name } }] }, "tool_calls")),
      ].flatMap(({ choices }) => choices),
    },
    {
      reply: {
        reply: "a",
        tool_calls: [{ function: { name: "f" } }, { function: { name: "g" } }],
        finish_reason: "tool_calls",
      },
    },
  ],
  ["an answer filed as reasoning", completion({ reasoning: CALL }), { reply: { reply: CALL } }],
  ["a draft among thoughts", completion({ reasoning: `Perhaps ${CALL}` }), { kind: "answer", reply: { reply: "" } }],
  ["a draft before a cut-off", completion({ reasoning: CALL }, "length"), { reply: { reply: "" } }],
  ["a draft beside a reply", completion({ content: "No.", reasoning: CALL }), { reply: { reply: "No." } }],
])("%s", (_name, body, outcome) => {
  expect(read(body)).toMatchObject(outcome);
});

test.each([
  ["says it again", CALL, CALL, CALL],
  ["corrects it", '{"name":"draft"}', CALL, CALL],
  ["has no call of its own", CALL, "Done.", `${CALL}\n\nDone.`],
])("commentary whose final answer %s gives one call", (_name, commentary, final_answer, reply) => {
  const output = Object.entries({ commentary, final_answer }).map(([phase, text]) => ({
    type: "message",
    phase,
    content: [{ type: "output_text", text }],
  }));
  expect(read({ output }, "responses").reply.reply).toBe(reply);
});

test("a prompt that Gemini blocked is a refusal, not a failure", () => {
  expect(read({ promptFeedback: { blockReason: "SAFETY" } }, "gemini")).toMatchObject({
    kind: "answer",
    reply: { finish_reason: "content_filter" },
  });
});

test.each([
  ["partial counts", "chat", { prompt_tokens: 3, cost: 0.5 }, { input_tokens: 3, cost_usd: 0.5 }],
  [
    "Kaggle's cost",
    "chat",
    { cost: { input_tokens_cost_nanodollars: 2e8, output_tokens_cost_nanodollars: "300000000" } },
    { cost_usd: 0.5 },
  ],
  [
    "thinking in the total alone",
    "chat",
    { prompt_tokens: 10, completion_tokens: 5, total_tokens: 115 },
    { input_tokens: 10, output_tokens: 105, reasoning_tokens: 100 },
  ],
  [
    "thinking counted once",
    "chat",
    {
      prompt_tokens: 10,
      completion_tokens: 105,
      total_tokens: 115,
      completion_tokens_details: { reasoning_tokens: 100 },
    },
    { input_tokens: 10, output_tokens: 105, reasoning_tokens: 100 },
  ],
  [
    "DeepSeek's cache",
    "chat",
    { prompt_tokens: 10, prompt_cache_hit_tokens: 8 },
    { input_tokens: 10, cached_tokens: 8 },
  ],
  [
    "Anthropic's cache",
    "anthropic",
    { input_tokens: 1, cache_read_input_tokens: 20, cache_creation_input_tokens: 300 },
    { input_tokens: 321, cached_tokens: 20, cache_write_tokens: 300 },
  ],
  [
    "OpenAI's cache",
    "responses",
    { input_tokens: 321, input_tokens_details: { cached_tokens: 20, cache_write_tokens: 300 } },
    { input_tokens: 321, cached_tokens: 20, cache_write_tokens: 300 },
  ],
])("usage: %s", (_name, api, usage, counts) => {
  expect(read({ usage }, api).usage).toEqual(counts);
});

test("missing and repeated ids are replaced, also where an earlier turn has them", () => {
  const turns = [{ role: "assistant", text: "", calls: [{ id: "old", name: "f", arguments: "{}" }] }];
  const tool_calls = [undefined, "", "a", "a", "old"].map((id) => ({ id, function: { name: "f" } }));
  const { calls } = turnOf(read(completion({ tool_calls }), "chat", requestFor({ system: "", turns })).reply);
  expect(calls.map(({ id }) => id)).toEqual(["made00001", "made00002", "a", "made00004", "made00005"]);
});

const scorer = await openScorer("classic");
const reported = readFileSync("test/fixtures/responses.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(reported)("$case on $item is $label", ({ item, condition, mode, response, label }) => {
  const conversation = scorer.conversation(scorer.entry(item), condition, { mode });
  const { reply } = read(response, "chat", requestFor(conversation));
  expect(scorer.score({ model: "m", item, condition, mode, ...reply }).judgement.label).toBe(label);
});

const WIRE_WORDS =
  "choices message content tool_calls function name arguments id type text output function_call reasoning tool_use input candidates parts functionCall args usage error".split(
    " ",
  );
const word = fc.constantFrom(...WIRE_WORDS);
const { value: anyBody } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 6 },
    fc.oneof(word, fc.constantFrom(null, 1, true, "")),
    fc.array(tie("value"), { maxLength: 2 }),
    fc.dictionary(word, tie("value"), { maxKeys: 6 }),
  ),
}));

test.each(Object.keys(APIS))("%s reads any body, and can send back whatever it read", (api) => {
  const wrappers = {
    chat: (inner) => ({ choices: [{ message: { content: "a", tool_calls: inner } }] }),
    responses: (inner) => ({ output: [inner, { type: "function_call", name: inner, arguments: inner }] }),
    anthropic: (inner) => ({ content: [inner, { type: "tool_use", name: inner, input: inner }] }),
    gemini: (inner) => ({
      candidates: [{ content: { parts: [inner, { functionCall: { name: inner, args: inner } }] } }],
    }),
  };
  const property = fc.property(anyBody, (inner) => {
    expect(read(inner, api).kind).toBeTypeOf("string");
    const turn = turnOf(read(wrappers[api](inner), api).reply);
    expect(APIS[api].encode(requestFor({ system: "", turns: [turn] })).body).toBeTypeOf("object");
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
