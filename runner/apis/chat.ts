// OpenAI's Chat Completions, as OpenAI and the many compatible servers speak it.
import type {
  ChatCompletionCreateParamsNonStreaming as Body,
  ChatCompletionMessageFunctionToolCall as Call,
  ChatCompletionMessageParam as Message,
} from "openai/resources/chat/completions";
import type { Usage } from "#types/verdict";
import { isEmpty, isObject, type JsonObject, type ToolCall, type Turn } from "../../scorer/core/index.js";
import type { Api, Dialect, Exchange, Fault, Interpreted, Reply, Request } from "./api.js";
import { type Failure, refuses } from "./faults.js";
import { isGemini3 } from "./gemini.js";
import {
  type AssistantTurn,
  argumentsOf,
  callIds,
  hasScriptedCalls,
  isGrowing,
  NO_SIGNATURE,
  ownBlocks,
  wireTurns,
} from "./history.js";
import { interpreter } from "./interpret.js";
import { lengthFault } from "./limits.js";
import { unreadableCall } from "./reply.js";
import { wireTools } from "./tools.js";
import { bearer, bodyOf, countOf, joinTexts, objectOf, objectsOf, sumOf, textOf } from "./wire.js";

const FAILED_ENDING = /error|fail|abort|cancel|timeout|insufficient|pause|continuation/i;
const MALFORMED_ENDING = /malformed_function_call/i;
const OLLAMA = /"system_fingerprint": ?"fp_ollama"|error parsing tool call/;

const interpretBody = interpreter({ reply, usage, problem, adapt });

export const chat: Api = {
  name: "chat",
  baseUrl: "https://api.openai.com/v1",
  keyEnv: "OPENAI_API_KEY",
  headers: bearer,
  encode,
  interpret,
};

function encode(request: Request): ReturnType<Api["encode"]> {
  const { model, conversation, dialect } = request;
  const isCached = dialect.marksCache && /claude/i.test(model) && isGrowing(request);
  const settings: Partial<Body> = {
    model,
    temperature: request.temperature,
    [dialect.tokenField ?? "max_tokens"]: request.maxTokens,
    reasoning_effort: request.reasoningEffort as Body["reasoning_effort"],
    ...(isCached && { cache_control: { type: "ephemeral" } }),
  };
  const system: Message[] = conversation.system ? [{ role: "system", content: conversation.system }] : [];
  const question: Body = {
    model,
    messages: [...system, ...wireTurns(request, "chat").flatMap((turn) => messagesOf(turn, scriptedStyle(request)))],
    tools: wireTools(request)?.map((tool) => ({
      type: "function",
      function: conversation.strict ? { ...tool, strict: true } : tool,
    })),
  };
  return { path: "/chat/completions", body: bodyOf(request, settings, question) };
}

/** The model's name saves a refused request. Under another name, the refusal tells us. */
function scriptedStyle({ model, dialect }: Request): Dialect["scriptedCalls"] {
  if (dialect.scriptedCalls) return dialect.scriptedCalls;
  if (isGemini3(model)) return "signed";
  return /^(?:deepseek\/)?deepseek-(?:chat|reasoner|flash|pro|v[4-9])/i.test(model) ? "with_reasoning" : undefined;
}

function messagesOf(turn: Turn, style: Dialect["scriptedCalls"]): Message[] {
  if (turn.role === "user") return [{ role: "user", content: turn.text }];
  if (turn.role === "tool")
    return turn.results.map(({ id, text }) => ({ role: "tool", content: text, tool_call_id: id }));
  const message = ownMessage(turn) ?? scriptedMessage(turn, style);
  // DeepSeek wants the field on every assistant turn. A space, in case an empty one counts as missing.
  return [{ ...(style === "with_reasoning" && { reasoning_content: " " }), ...message }];
}

function callOf({ id, name, arguments: written }: ToolCall): Call {
  return { id, type: "function", function: { name, arguments: written } };
}

function ownMessage(turn: AssistantTurn): Message | undefined {
  if (!turn.opaque) return undefined;
  const { tool_calls = [], ...message } = objectOf(turn.opaque.content);
  const update = ({ index, ...block }: JsonObject, call: ToolCall): JsonObject => ({ ...block, ...callOf(call) });
  const calls = ownBlocks(turn, () => true, update, objectsOf(tool_calls)) as Call[] | undefined;
  return calls && { content: turn.text, ...message, role: "assistant", ...(calls.length > 0 && { tool_calls: calls }) };
}

function scriptedMessage({ text, calls }: AssistantTurn, style: Dialect["scriptedCalls"]): Message {
  return {
    role: "assistant",
    content: text,
    ...(calls.length > 0 && { tool_calls: calls.map((call) => scriptedCall(call, style)) }),
  };
}

function scriptedCall(call: ToolCall, style: Dialect["scriptedCalls"]): Call & { extra_content?: JsonObject } {
  if (style === "signed") return { ...callOf(call), extra_content: { google: { thought_signature: NO_SIGNATURE } } };
  if (style !== "signed_in_arguments") return callOf(call);
  // Where Kaggle's proxy puts the signatures that it hands out.
  return callOf({ ...call, arguments: JSON.stringify({ ...argumentsOf(call), signature: btoa(NO_SIGNATURE) }) });
}

function interpret(exchange: Exchange, request?: Request): Interpreted {
  const interpreted = interpretBody(exchange, request);
  const hasHiddenRules = request?.conversation.tools?.length && !request.dialect.repeatsRules;
  if (!hasHiddenRules || "failure" in exchange || !OLLAMA.test(exchange.body)) return interpreted;
  return {
    kind: "dialect",
    change: { repeatsRules: true },
    error: "Ollama hides parts of each tool's schema from the model, so the descriptions must repeat them.",
    usage: interpreted.kind === "answer" ? interpreted.reply.usage : interpreted.usage,
  };
}

/** One choice is asked for, but some gateways spread its text and its calls over several. */
function choiceOf(body: JsonObject): JsonObject {
  const choices = objectsOf(body.choices);
  if (choices.length < 2) return choices[0] ?? {};
  const messages = choices.map(({ message }) => objectOf(message));
  const distinct = (values: unknown[]): unknown[] => [
    ...new Map(values.map((one) => [JSON.stringify(one), one])).values(),
  ];
  const parts = distinct(
    messages.flatMap(({ content }) => (textOf(content) ? { type: "text", text: content } : objectsOf(content))),
  );
  const message = {
    ...Object.fromEntries(messages.flatMap(Object.entries).filter(([, value]) => !isEmpty(value))),
    content: joinTexts(objectsOf(parts).filter(isText), "text", "\n\n"),
    tool_calls: distinct(messages.map(({ tool_calls }) => objectsOf(tool_calls))).flat(),
  };
  const telling = choices.find(
    ({ error, finish_reason }) => error || !/^(?:stop|tool_calls|null|undefined)$/.test(String(finish_reason)),
  );
  return { ...(telling ?? choices.find(({ finish_reason }) => finish_reason === "tool_calls") ?? choices[0]), message };
}

function isText({ type }: JsonObject): boolean {
  return type === "text" || type === "output_text";
}

function isMalformed({ finish_reason, native_finish_reason }: JsonObject): boolean {
  return MALFORMED_ENDING.test(`${finish_reason} ${native_finish_reason}`);
}

function problem(body: JsonObject): unknown {
  const choice = choiceOf(body);
  if (isMalformed(choice)) return undefined;
  const ending = String(choice.finish_reason);
  return textOf(objectOf(choice.error).message) || textOf(choice.error) || objectOf(choice.error).code
    ? choice.error
    : FAILED_ENDING.test(ending) && `the generation failed (${ending})`;
}

function reply(body: JsonObject): Reply | undefined {
  const choice = choiceOf(body);
  const message = objectOf(choice.message);
  if (isMalformed(choice)) return unreadableCall(textOf(message.content));
  const ending = textOf(choice.finish_reason)?.replace(/^(?:max_tokens|model_length|length)$/i, "length");
  if (!isObject(choice.message) && !/length|content_filter|refusal|safety/i.test(ending ?? "")) return undefined;

  const { content, tool_calls, function_call, reasoning_content, reasoning, refusal } = message;
  const parts = objectsOf(content);
  const legacyCalls = objectOf(function_call).name ? [{ type: "function", function: function_call }] : undefined;
  const filled = Object.entries(message).filter(([, value]) => !isEmpty(value) || value === reasoning_content);
  return {
    reply: textOf(content) ?? joinTexts(parts.filter(isText)),
    tool_calls: Array.isArray(tool_calls) && tool_calls.length > 0 ? tool_calls : legacyCalls,
    reasoning: textOf(reasoning_content) ?? textOf(reasoning),
    refusal: textOf(refusal) ?? textOf(joinTexts(parts, "refusal")),
    finish_reason: ending,
    opaque: { api: "chat", content: Object.fromEntries(filled.filter(([, value]) => value !== null)) },
  };
}

function usage({ usage: counts }: JsonObject): Usage | undefined {
  if (!isObject(counts)) return undefined;
  const input = countOf(counts.prompt_tokens);
  const shown = countOf(counts.completion_tokens);
  // Gemini and Grok count thinking in the total alone.
  const unshown = input === undefined ? 0 : Math.max(0, (countOf(counts.total_tokens) ?? 0) - input - (shown ?? 0));
  const { cached_tokens, cache_write_tokens } = objectOf(counts.prompt_tokens_details);
  const reasoning = countOf(objectOf(counts.completion_tokens_details).reasoning_tokens ?? counts.reasoning_tokens);
  return {
    input_tokens: input,
    cached_tokens: countOf(cached_tokens ?? counts.prompt_cache_hit_tokens),
    cache_write_tokens: countOf(cache_write_tokens ?? counts.cache_creation_input_tokens),
    output_tokens: unshown > 0 ? sumOf(shown, unshown) : shown,
    reasoning_tokens: reasoning || unshown || reasoning,
    cost_usd: isObject(counts.cost) ? kaggleCost(counts.cost) : countOf(counts.cost),
  };
}

function kaggleCost({ input_tokens_cost_nanodollars: input, output_tokens_cost_nanodollars: output }: JsonObject) {
  const nanodollars = sumOf(...[input, output].map((part) => Number(part ?? Number.NaN)));
  return nanodollars === undefined ? undefined : nanodollars / 1e9;
}

function adapt(failure: Failure, request: Request): Fault | undefined {
  if (/v1\/responses|responses api/i.test(failure.message)) return { kind: "other_api", api: "responses" };
  const scriptedCalls = nextScriptedStyle(failure.message, request);
  if (scriptedCalls) return { kind: "dialect", change: { scriptedCalls } };
  const history = refusedHistory(failure.message, request);
  if (history) return { kind: "dialect", change: history };
  const sent = request.dialect.tokenField ?? "max_tokens";
  const other = sent === "max_tokens" ? "max_completion_tokens" : "max_tokens";
  const wantsOther = refuses(failure, sent) || failure.message.includes(other);
  return wantsOther && !lengthFault(failure.message) ? { kind: "dialect", change: { tokenField: other } } : undefined;
}

/** The server will not take back a turn that it has itself sent. */
function refusedHistory(message: string, { conversation, dialect }: Request): Dialect | undefined {
  const most = /tool_calls.{0,60}maximum length (\d+)/.exec(message)?.[1];
  if (most && !dialect.mostCalls) return { mostCalls: Number(most) };
  const isAboutId = /call.?id/i.test(message) && callIds(conversation.turns).some((id) => message.includes(id));
  return isAboutId && !dialect.plainIds ? { plainIds: true } : undefined;
}

/** Each style is tried once, and text comes last because no server can refuse it. */
function nextScriptedStyle(message: string, request: Request): Dialect["scriptedCalls"] {
  const sent = scriptedStyle(request);
  if (sent === "as_text" || !request.conversation.turns.some(hasScriptedCalls)) return undefined;
  // Google does not always say which argument it means.
  const isUnexplained = sent?.startsWith("signed") && /request contains an invalid argument/i.test(message);
  if (isUnexplained || /thought.?signature|extra_content/i.test(message)) {
    if (sent === "signed") return "signed_in_arguments";
    return sent === "signed_in_arguments" ? "as_text" : "signed";
  }
  if (/reasoning_content/.test(message)) return sent === "with_reasoning" ? "as_text" : "with_reasoning";
  return /thinking block/i.test(message) ? "as_text" : undefined;
}
