import { expect, test } from "vitest";
import { adapt, USUAL_DIALECT } from "../runner/request.js";
import { interpret } from "../runner/response.js";
import { blank, completion, failure } from "./support/endpoint.js";

const KEY = "sk-test/0123456789abcdef";
const NOW = Date.parse("2027-01-01T00:00:00Z");
const read = ({ status = 200, headers = {}, body }) =>
  interpret({ status, headers, body: typeof body === "string" ? body : JSON.stringify(body) }, KEY, NOW);
const noTokens = { usage: { completion_tokens: 0 } };

test.each([
  ["null content", completion({ content: null }), { kind: "answer", reply: { reply: "" } }],
  [
    "empty content of unknown size",
    completion("", { usage: null }),
    { kind: "answer", reply: { reply: "", usage: undefined } },
  ],
  ["empty content of no tokens", blank(), { kind: "blank" }],
  [
    "empty content cut off",
    completion("", { ...noTokens, finish_reason: "length" }),
    { kind: "answer", reply: { finish_reason: "length" } },
  ],
  [
    "parts",
    completion({
      content: [{ type: "thinking", text: "x" }, { type: "text", text: "a" }, 4, { type: "text", text: "b" }],
    }),
    { reply: { reply: "ab" } },
  ],
  [
    "reasoning alone",
    completion({ reasoning_content: "{}" }, noTokens),
    { kind: "answer", reply: { reply: "", reasoning: "{}" } },
  ],
  ["think tags", completion("<think>x</think> y"), { reply: { reply: "<think>x</think> y" } }],
  ["no tool calls", completion({ content: "a", tool_calls: [] }), { reply: { tool_calls: undefined } }],
  ["a refusal", completion({ refusal: "No." }, noTokens), { kind: "answer", reply: { reply: "", refusal: "No." } }],
  [
    "a filter without a message",
    { body: { choices: [{ finish_reason: "content_filter" }] } },
    { kind: "answer", reply: { finish_reason: "content_filter" } },
  ],
  [
    "partial usage",
    completion("a", { usage: { prompt_tokens: 3, cost: 0.5 } }),
    { reply: { usage: { input_tokens: 3, output_tokens: undefined, cost_usd: 0.5 } } },
  ],
  [
    "Kaggle's cost",
    completion("a", { usage: { cost: { input_tokens_cost_nanodollars: 2e8, output_tokens_cost_nanodollars: 3e8 } } }),
    { reply: { usage: { cost_usd: 0.5 } } },
  ],
  [
    "an error in a 200",
    { body: { error: { code: 429, message: "Slow" } } },
    { kind: "retry", error: "HTTP 429: Slow" },
  ],
  ["a fatal error in a 200", { body: { error: { code: 402, message: "Pay" } } }, { kind: "fatal" }],
  ["an error inside the choice", completion("half a rep", { finish_reason: "error" }), { kind: "retry" }],
  ["a generation that the server aborted", completion("half a rep", { finish_reason: "abort" }), { kind: "retry" }],
  [
    "an error of empty fields",
    { body: { ...completion("a").body, error: { code: 0, message: "" } } },
    { kind: "answer" },
  ],
  [
    "a legacy call of empty fields",
    completion({ content: "a", function_call: { name: null } }),
    { reply: { tool_calls: undefined } },
  ],
  ["a lone part", completion({ content: { type: "output_text", text: "a" } }), { reply: { reply: "a" } }],
  ["a bad key as a 400", failure(400, { message: "API key not valid." }), { kind: "fatal" }],
  ["no credit as a 400", failure(400, { message: "Your credit balance is too low." }), { kind: "fatal" }],
  ["no choices", { body: { choices: [] } }, { kind: "retry" }],
  ["no message", { body: { choices: [{ finish_reason: "stop", message: null }] } }, { kind: "retry" }],
  ["a 200 of HTML", { body: "<html>" }, { kind: "retry" }],
  ["an error as a string", failure(500, "Oops"), { kind: "retry", error: "HTTP 500: Oops" }],
  [
    "an error in an array",
    { status: 400, body: [{ error: { message: "Bad" } }] },
    { kind: "rejected", error: "HTTP 400: Bad" },
  ],
  ["an error of nothing", { status: 408, body: "" }, { kind: "retry", error: "HTTP 408: no message" }],
  [
    "the model's own rejected output",
    failure(400, { code: "tool_use_failed", failed_generation: "{x" }),
    { kind: "answer", reply: { reply: "{x" } },
  ],
  ["a spent quota", failure(429, { code: "insufficient_quota" }), { kind: "fatal" }],
  ["a spent quota in words", failure(429, { message: "Daily quota exhausted" }, {}), { kind: "fatal" }],
  ["a quota for the minute", failure(429, { message: "Quota exceeded. Please retry in 12.5s" }, {}), { kind: "retry" }],
  ...[401, 402, 403, 404, 307].map((status) => [`a ${status}`, failure(status, "No"), { kind: "fatal", status }]),
])("%s", (_name, response, outcome) => {
  expect(read(response)).toMatchObject(outcome);
});

test.each([
  [{ "retry-after": "2" }, 2000],
  [{ "retry-after": "0.5" }, 500],
  [{ "retry-after": "9", "retry-after-ms": "40" }, 40],
  [{ "retry-after": "Fri, 01 Jan 2027 00:00:03 GMT" }, 3000],
  [{ "retry-after": "Thu, 01 Jan 2026 00:00:00 GMT" }, 0],
  [{ "retry-after": "-5" }, undefined],
  [{ "retry-after": "soon" }, undefined],
  [{}, undefined],
])("%j waits %s ms", (headers, waitMs) => {
  expect(read(failure(429, "Slow", headers)).waitMs).toBe(waitMs);
});

test.each([
  ["in an error", failure(401, { message: `Bad key ${KEY}` })],
  ["where the excerpt ends", { status: 502, body: `${"x".repeat(285)}${KEY}` }],
  ["behind an escape", { status: 400, body: JSON.stringify({ detail: [KEY] }).replace("/", "\\/") }],
  ["escaped in a 200", { body: JSON.stringify({ echo: KEY }).replace("/", "\\/") }],
  ["in a reply", completion(`Your key is ${KEY}`)],
  [
    "in a redirect",
    { status: 302, headers: { location: `https://other.example/${encodeURIComponent(KEY)}` }, body: "" },
  ],
])("the key is hidden %s", (_name, response) => {
  expect(JSON.stringify(read(response))).not.toContain("sk-test");
});

test.each([
  ["Use 'max_completion_tokens' instead.", { tokenField: "max_completion_tokens" }],
  ["Unknown field: max_tokens", { tokenField: "max_completion_tokens" }],
  ["'max_tokens' or 'max_completion_tokens' is too large", undefined],
  ["Temperature does not support 0", { refused: ["temperature"] }],
  ["The prompt was flagged", undefined],
])("the rejection %j asks for %j", (message, change) => {
  expect(adapt(USUAL_DIALECT, message)).toEqual(change);
});
