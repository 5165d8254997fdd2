import { afterAll, expect, test, vi } from "vitest";
import { APIS } from "../../../runner/apis/index.js";
import { requestFor } from "../../support/providers/ask.js";

vi.setSystemTime("2027-01-01T00:00:00Z");
afterAll(() => vi.useRealTimers());

const request = requestFor({ system: "", turns: [{ role: "user", text: "Hi" }] }, { temperature: 0 });
const read = (status, body, { api = "chat", headers = {}, ...more } = {}) =>
  APIS[api].interpret(
    { status, headers, body: typeof body === "string" ? body : JSON.stringify(body) },
    { ...request, ...more },
  );
const refusal = (message, more = {}) => read(400, { error: { message } }, more);

const OUTPUT_RATE = "This request would exceed the rate limit for your organization of 8,000 output tokens per minute.";

test("a spend limit is final, though it names a wait", () => {
  const error = { message: "This request would exceed your account's monthly spend limit. Please try again later." };
  expect(read(429, { error }, { headers: { "retry-after": "30" } }).kind).toBe("fatal");
});

test.each([
  ["an error in a 200", 200, { error: { code: 429, message: "Slow" } }, { kind: "crowded", error: "HTTP 429: Slow" }],
  ["a fatal error in a 200", 200, { error: { code: 402, message: "Pay" } }, { kind: "fatal" }],
  [
    "an error inside the choice",
    200,
    { choices: [{ error: { code: 402 }, message: { content: "a" } }] },
    { kind: "fatal" },
  ],
  ["no choices", 200, { choices: [] }, { kind: "passing" }],
  ["no message", 200, { choices: [{ finish_reason: "stop", message: null }] }, { kind: "passing" }],
  ["a 200 of HTML", 200, "<html>", { kind: "passing" }],
  ["a bad key as a 400", 400, { error: { message: "API key not valid." } }, { kind: "fatal" }],
  ["no credit as a 400", 400, { error: { message: "Your credit balance is too low." } }, { kind: "fatal" }],
  ["an error as a string", 500, { error: "Oops" }, { kind: "passing", error: "HTTP 500: Oops" }],
  ["an error in an array", 400, [{ error: { message: "Bad" } }], { kind: "rejected", error: "HTTP 400: Bad" }],
  ["an error of nothing", 408, "", { kind: "passing", error: "HTTP 408: no message" }],
  [
    "a router's upstream error",
    400,
    { error: { message: "Provider returned error", metadata: { raw: "prompt is too long" } } },
    { kind: "context" },
  ],
  [
    "the model's own rejected output",
    400,
    { error: { code: "tool_use_failed", failed_generation: "{x" } },
    { kind: "answer", reply: { reply: "{x" } },
  ],
  [
    "a call that llama.cpp could not parse",
    500,
    { error: { message: "Failed to parse input at pos 0: <tool_call>{" } },
    { kind: "answer" },
  ],
  ["a call that Ollama could not parse", 500, { error: { message: "XML syntax error on line 3" } }, { kind: "answer" }],
  ["a spent quota", 429, { error: { code: "insufficient_quota" } }, { kind: "fatal" }],
  ["a spent quota in words", 429, { error: { message: "Daily quota exhausted" } }, { kind: "fatal" }],
  ["a quota for the minute", 429, { error: { message: "Quota exceeded. Please retry in 12.5s" } }, { kind: "crowded" }],
  [
    "Google's busy hour",
    429,
    { error: { message: "Resource has been exhausted (e.g. check quota)." } },
    { kind: "crowded" },
  ],
  [
    "Gemini's wait",
    429,
    { error: { message: "Quota", details: [{ retryDelay: "7s" }] } },
    { kind: "crowded", waitMs: 7000 },
  ],
  [
    "Gemini's quota for the day",
    429,
    { error: { details: [{ violations: [{ quotaId: "RequestsPerDayPerProject" }] }, { retryDelay: "7s" }] } },
    { kind: "fatal" },
  ],
  ["Anthropic's overload", 529, { error: { type: "overloaded_error", message: "Overloaded" } }, { kind: "crowded" }],
  [
    "llama.cpp's full cache",
    500,
    { error: { message: "Context size has been exceeded." } },
    { kind: "context", isShared: true },
  ],
  ["LM Studio's full cache", 400, { error: "Context size has been exceeded." }, { kind: "context", isShared: true }],
  ["a 5xx that speaks of length", 500, { error: "Out of memory at this context length" }, { kind: "passing" }],
  ["a rate limit in a 5xx", 500, { error: { message: OUTPUT_RATE } }, { kind: "crowded" }],
  ["a rate limit in a 200", 200, { error: { message: OUTPUT_RATE } }, { kind: "crowded" }],
  ["a 400 that quotes a tool about rates", 400, { error: "Invalid function 'set_rate_limit'" }, { kind: "rejected" }],
  [
    "OpenRouter's reservations",
    402,
    { error: { metadata: { reason: "in_flight_budget_exhausted" } } },
    { kind: "crowded" },
  ],
  [
    "OpenRouter's low credit",
    402,
    { error: "You requested up to 2,048 tokens, but can only afford 1,670." },
    { kind: "unaffordable", room: 1670 },
  ],
  [
    "a cap over the minute's limit",
    413,
    { error: "Request too large for model `m` on tokens per minute (TPM): Limit 8000, Requested 8555" },
    { kind: "cap", room: 7637 },
  ],
  [
    "a prompt over the minute's limit",
    429,
    { error: "Request too large for m on tokens per min (TPM): Limit 30000, Requested 45000." },
    { kind: "rejected" },
  ],
  [
    "a minute's limit that is used up",
    429,
    { error: "Rate limit reached for m on tokens per min (TPM): Limit 30000, Used 24941, Requested 5385." },
    { kind: "crowded" },
  ],
  [
    "Anthropic's spend limit",
    429,
    { error: { message: "Later.", details: { error_code: "enforced_spend_limit_reached" } } },
    { kind: "fatal" },
  ],
  [
    "Anthropic's spend limit, without its code",
    429,
    { error: "You have reached your API usage limits: your organization has crossed its monthly API usage threshold" },
    { kind: "fatal" },
  ],
  [
    "a flagged prompt, without its code",
    400,
    { error: "Invalid prompt: your prompt was flagged as potentially violating our usage policy." },
    { kind: "blank", reply: { finish_reason: "content_filter" } },
  ],
  [
    "Azure's filter on a prompt",
    400,
    {
      error: {
        code: "content_filter",
        message: "The response was filtered due to the prompt triggering Azure OpenAI's content management policy.",
      },
    },
    { kind: "blank", reply: { finish_reason: "content_filter" } },
  ],
  ["a prompt of the wrong form", 400, { error: { code: "invalid_prompt", message: "Empty." } }, { kind: "rejected" }],
  ["a 403 about the key", 403, { error: { message: "This key may not use the model." } }, { kind: "fatal" }],
  [
    "a 403 from moderation",
    403,
    { error: { message: "The model requires moderation. Your input was flagged." } },
    { kind: "rejected" },
  ],
  [
    "a 403 for Kaggle's reservation",
    403,
    {
      error: {
        message:
          "The max estimated cost of operation ($0.21) exceeds your available quota (based on max_output_tokens).",
      },
    },
    { kind: "crowded" },
  ],
  [
    "a model of the Responses API",
    404,
    { error: { message: "This model is only supported in v1/responses." } },
    { kind: "other_api", api: "responses" },
  ],
  [
    "tools that need the Responses API",
    400,
    {
      error: {
        message: "Function tools with reasoning_effort are not supported in /v1/chat/completions. Use /v1/responses.",
      },
    },
    { kind: "other_api" },
  ],
  ...[401, 402, 404, 307].map((status) => [`a ${status}`, status, { error: "No" }, { kind: "fatal", status }]),
])("%s", (_name, status, body, outcome) => {
  expect(read(status, body)).toMatchObject(outcome);
});

test.each([
  [
    "chat",
    {
      choices: [{ finish_reason: "abort", message: { content: "half" } }],
      usage: { prompt_tokens: 9, completion_tokens: 5 },
    },
  ],
  [
    "chat",
    {
      choices: [{ finish_reason: "error", message: { content: "half" } }],
      usage: { prompt_tokens: 9, completion_tokens: 5 },
    },
  ],
  ["chat", { choices: null, usage: { prompt_tokens: 9, completion_tokens: 5 } }],
  [
    "responses",
    { status: "failed", error: { code: "server_error" }, output: [], usage: { input_tokens: 9, output_tokens: 5 } },
  ],
  [
    "anthropic",
    {
      content: [{ type: "tool_use", name: "f" }],
      stop_reason: "schema_enforcement_failed",
      usage: { input_tokens: 9, output_tokens: 5 },
    },
  ],
  [
    "gemini",
    { candidates: [{ finishReason: "CONTINUATION" }], usageMetadata: { promptTokenCount: 9, totalTokenCount: 14 } },
  ],
  ["anthropic", { content: null, usage: { input_tokens: 9, output_tokens: 5 } }],
  ["gemini", { candidates: [{ finishReason: "OTHER" }], usageMetadata: { promptTokenCount: 9, totalTokenCount: 14 } }],
])("a billed failure of %s keeps its usage: %j", (api, body) => {
  expect(read(200, body, { api })).toMatchObject({ kind: "passing", usage: { input_tokens: 9, output_tokens: 5 } });
});

const LIMIT = "This model's maximum context length is 8192 tokens";
test.each([
  [
    `'max_tokens' or 'max_completion_tokens' is too large: 8192. ${LIMIT} and your request has 900 input tokens`,
    "cap",
    7292,
  ],
  [`${LIMIT}. However, you requested 9092 tokens (900 in the messages, 8192 in the completion).`, "cap", 7292],
  [`${LIMIT}. However, you requested 17192 tokens (9000 in the messages, 8192 in the completion).`, "context"],
  [
    `${LIMIT}. However, you requested about 9092 tokens (800 of text input, 100 of tool input, 8192 in the output).`,
    "cap",
    7292,
  ],
  [`${LIMIT}. However, you requested 8192 output tokens and your prompt contains at least 1 input tokens`, "cap"],
  [`${LIMIT}. However, your request has 9000 input tokens.`, "context"],
  ["max_tokens=8192 cannot be greater than max_model_len=max_total_tokens=4096.", "cap"],
  [
    "Requested token count exceeds the model's maximum context length of 8192 tokens. You requested a total of 9092 tokens: 900 tokens from the input messages and 8192 tokens for the completion.",
    "cap",
    7292,
  ],
  ["request (9000 tokens) exceeds the available context size (8192 tokens), try increasing it", "context"],
  [
    "max_tokens is too large: 8192. This model supports at most 4096 completion tokens, whereas you provided 8192.",
    "cap",
    4096,
  ],
  ["Your input exceeds the context window of this model.", "context"],
  ["max_tokens: 99000 > 64000, which is the maximum allowed number of output tokens for claude", "cap", 64000],
  ["input length and `max_tokens` exceed context limit: 198000 + 8192 > 200000, decrease input length", "cap", 2000],
  ["This model's maximum prompt length is 131072 but the request contains 537812 tokens", "context"],
  ["Your request exceeded model token limit: 262144 (requested: 291351)", "context"],
  ["Your request exceeded model token limit: 262144 (requested: 263144)", "cap", 7192],
  ["Input is too long for requested model.", "context"],
  ["Too many input tokens. Max input tokens: 8192, request input token count: 9279", "context"],
  ["too many tokens: total number of tokens in the prompt cannot exceed 128000", "context"],
  ["too many tokens: size limit exceeded by 11326 tokens. Try using shorter or fewer inputs.", "context"],
  ["Too many tokens, please wait before trying again.", "rejected"],
  ["prompt is too long: 210000 tokens > 200000 maximum", "context"],
  ["The input token count (2000000) exceeds the maximum number of tokens allowed (1048576).", "context"],
  [
    "It has a maxOutputTokens value of 99000 but the supported range is from 1 (inclusive) to 65537 (exclusive).",
    "cap",
    65536,
  ],
  ["Invalid max_tokens value, the valid range of max_tokens is [1, 4096]", "cap", 4096],
  ["`max_tokens` must be less than or equal to `4096`", "cap", 4096],
])("%s", (message, kind, room = undefined) => {
  const outcome = refusal(message);
  expect([outcome.kind, outcome.room]).toEqual([kind, room]);
});

const noTemperature = { refused: ["temperature"] };
test.each([
  [
    "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
    { tokenField: "max_completion_tokens" },
  ],
  ["Unknown field: max_tokens", { tokenField: "max_completion_tokens" }],
  ["Temperature does not support 0", noTemperature],
  ["Unsupported value: 'temperature' does not support 0 with this model.", noTemperature],
  ["Unsupported parameter: 'temperature' is not supported with this model.", noTemperature],
  ["`temperature` is deprecated for this model.", noTemperature],
  ["`temperature` may only be set to 1 when thinking is enabled.", noTemperature],
  ["temperature: Extra inputs are not permitted", noTemperature],
  ["invalid temperature: only 1 is allowed for this model", noTemperature],
  ["This model doesn't support the temperature field. Remove temperature and try again.", noTemperature],
  ["temperature must be greater than 0", noTemperature],
  ['Invalid JSON payload received. Unknown name "seed": Cannot find field.', { refused: ["seed"] }],
  ["The prompt was flagged", undefined],
  ['The prompt "set the oven temperature to 200" is not allowed', undefined],
  ['Unsupported content in the request {"model": "m", "temperature": 0, "max_tokens": 8192}', undefined],
  ["Invalid schema for function 'set_oven': 'temperature' is not permitted in required", undefined],
  ["Invalid value for tools[0].function.parameters: unknown field temperature", undefined],
])("the refusal %j asks for %j", (message, change) => {
  expect(refusal(message)).toMatchObject(change ? { kind: "dialect", change } : { kind: "rejected" });
});

test.each([
  ["was not sent", { temperature: undefined }],
  ["was left out already", { dialect: noTemperature }],
])("a temperature that %s is not dropped again", (_name, more) => {
  expect(refusal("temperature is not supported", more).kind).toBe("rejected");
});

test.each([
  ["anthropic", "m", "adaptive thinking is not supported on this model", { change: { thinking: "budget" } }],
  [
    "anthropic",
    "claude-opus-4-5",
    '"thinking.type.enabled" is not supported for this model.',
    { change: { thinking: "level" } },
  ],
  ["anthropic", "m", "`max_tokens` must be greater than `thinking.budget_tokens`.", { kind: "rejected" }],
  [
    "anthropic",
    "m",
    '"thinking.type.disabled" is not supported for this model. Use "thinking.type.adaptive"',
    { kind: "fatal", fix: expect.stringContaining("--reasoning-effort low") },
  ],
  ["gemini", "m", "Thinking level is not supported for this model.", { change: { thinking: "budget" } }],
  ["responses", "m", "Encrypted content is not supported with this model.", { change: { refused: ["include"] } }],
])("%s, %s: %s", (api, model, message, outcome) => {
  const param = api === "responses" ? "include" : undefined;
  expect(read(400, { error: { message, param } }, { api, model, reasoningEffort: "low" })).toMatchObject(outcome);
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
  expect(read(429, { error: "Slow" }, { headers }).waitMs).toBe(waitMs);
});
