// OpenAI's Responses API, used without stored state: every request carries the whole conversation.
import { createHash } from "node:crypto";
import type {
  ResponseCreateParamsNonStreaming as Body,
  ResponseInputItem as Item,
} from "openai/resources/responses/responses";
import type { ReasoningEffort } from "openai/resources/shared";
import type { Usage } from "#types/verdict";
import { type Conversation, isObject, type JsonObject, type ToolCall, type Turn } from "../../scorer/core/index.js";
import type { Api, Reply, Request } from "./api.js";
import { type AssistantTurn, ownBlocks, wireTurns } from "./history.js";
import { interpreter } from "./interpret.js";
import { storedCall } from "./reply.js";
import { wireTools } from "./tools.js";
import { bearer, bodyOf, countOf, joinTexts, objectOf, objectsOf, textOf } from "./wire.js";

export const responses: Api = {
  name: "responses",
  baseUrl: "https://api.openai.com/v1",
  keyEnv: "OPENAI_API_KEY",
  headers: bearer,
  encode,
  interpret: interpreter({ reply, usage, problem }),
};

function encode(request: Request): ReturnType<Api["encode"]> {
  const { model, conversation, reasoningEffort } = request;
  const settings: Body = {
    model,
    temperature: request.temperature,
    max_output_tokens: request.maxTokens,
    reasoning: reasoningEffort ? { effort: reasoningEffort as ReasoningEffort } : undefined,
    store: false,
    include: ["reasoning.encrypted_content"],
    prompt_cache_key: prefixKey(conversation),
  };
  const question: Body = {
    model,
    instructions: conversation.system || undefined,
    input: wireTurns(request, "responses").flatMap(itemsOf),
    // Unless told otherwise this API is strict, and rewrites the schema to make every parameter required.
    tools: wireTools(request)?.map((tool) => ({ type: "function", ...tool, strict: conversation.strict === true })),
  };
  return { path: "/responses", body: bodyOf(request, settings, question) };
}

/** Caching is automatic. The key sends requests that begin alike to the same cache. */
function prefixKey({ system, tools }: Conversation): string {
  return createHash("sha256")
    .update(JSON.stringify([system, tools]))
    .digest("hex")
    .slice(0, 32);
}

function itemsOf(turn: Turn): Item[] {
  if (turn.role === "user") return [{ role: "user", content: turn.text }];
  if (turn.role === "tool") {
    return turn.results.map(({ id, text }) => ({ type: "function_call_output", call_id: id, output: text }));
  }
  const said: Item[] = turn.text ? [{ role: "assistant", content: turn.text }] : [];
  return ownItems(turn) ?? [...said, ...turn.calls.map(callItem)];
}

function callItem({ id, name, arguments: written }: ToolCall): Item {
  return { type: "function_call", call_id: id, name, arguments: written };
}

function ownItems(turn: AssistantTurn): Item[] | undefined {
  const items = ownBlocks(turn, isCall, (item, call) => ({ ...item, ...callItem(call) }));
  // Reasoning is refused if nothing follows it, as after a cut-off, or if it would have to be looked up by its id.
  const last = items?.findLastIndex((item) => !isReasoning(item)) ?? -1;
  const isWhole = (item: JsonObject): boolean => Boolean(item.encrypted_content) || objectsOf(item.content).length > 0;
  return items?.slice(0, last + 1).filter((item) => !isReasoning(item) || isWhole(item)) as Item[] | undefined;
}

function isCall({ type }: JsonObject): boolean {
  return type === "function_call";
}

function isReasoning({ type }: JsonObject): boolean {
  return type === "reasoning";
}

function problem({ status, incomplete_details }: JsonObject): unknown {
  const reason = textOf(objectOf(incomplete_details).reason);
  if (status === "incomplete" && reason && !/^(?:max_(?:output_)?tokens|length|content_filter)$/.test(reason))
    return `the response is incomplete (${reason})`;
  return /^(?:failed|cancelled|queued|in_progress)$/.test(String(status)) && `the response is ${status}`;
}

/** Commentary often says what the final answer then says again. It counts only if that has no JSON of its own. */
function textIn(messages: JsonObject[]): string {
  const joined = (some: JsonObject[]): string => {
    const texts = some.map(({ content }) => joinTexts(objectsOf(content).filter(({ type }) => type === "output_text")));
    return [...new Set(texts)].filter(Boolean).join("\n\n");
  };
  const final = joined(messages.filter(({ phase }) => phase === "final_answer"));
  return final.includes("{") ? final : joined(messages);
}

function reply(body: JsonObject): Reply | undefined {
  if (!Array.isArray(body.output)) return undefined;
  const items = objectsOf(body.output);
  const messages = items.filter(({ type }) => type === "message");
  const thoughts = items.filter(isReasoning).flatMap((item) => objectsOf([item.summary, item.content].flat()));
  const calls = items.filter(isCall).map((item) => storedCall(item.call_id, item.name, item.arguments));
  return {
    reply: textIn(messages),
    tool_calls: calls,
    reasoning: textOf(joinTexts(thoughts, "text", "\n\n")),
    refusal: textOf(
      joinTexts(
        messages.flatMap(({ content }) => objectsOf(content)),
        "refusal",
      ),
    ),
    finish_reason: body.status === "incomplete" ? earlyEnding(body) : calls.length > 0 ? "tool_calls" : "stop",
    opaque: { api: "responses", content: items },
  };
}

function earlyEnding({ incomplete_details }: JsonObject): string {
  return objectOf(incomplete_details).reason === "content_filter" ? "content_filter" : "length";
}

function usage({ usage: counts }: JsonObject): Usage | undefined {
  if (!isObject(counts)) return undefined;
  const { cached_tokens, cache_write_tokens } = objectOf(counts.input_tokens_details);
  return {
    input_tokens: countOf(counts.input_tokens),
    cached_tokens: countOf(cached_tokens),
    cache_write_tokens: countOf(cache_write_tokens),
    output_tokens: countOf(counts.output_tokens),
    reasoning_tokens: countOf(objectOf(counts.output_tokens_details).reasoning_tokens),
    cost_usd: countOf(counts.cost),
  };
}
