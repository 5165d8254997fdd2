// Anthropic's Messages API.
import type {
  ContentBlockParam as Block,
  MessageCreateParamsNonStreaming as Body,
  CacheControlEphemeral,
  OutputConfig,
  StopReason,
  Tool,
} from "@anthropic-ai/sdk/resources/messages";
import type { Usage } from "#types/verdict";
import { isObject, type JsonObject, type ToolCall, type Turn } from "../../scorer/core/index.js";
import type { Api, Dialect, Fault, Reply, Request } from "./api.js";
import { thinkingBudget } from "./effort.js";
import type { Failure } from "./faults.js";
import { argumentsOf, hasScriptedCalls, isGrowing, joinNeighbours, ownBlocks, wireTurns } from "./history.js";
import { interpreter } from "./interpret.js";
import { storedCall } from "./reply.js";
import { wireTools, withPlainRoot } from "./tools.js";
import { bearer, bodyOf, countOf, joinTexts, objectOf, objectsOf, sumOf, textOf } from "./wire.js";

const VERSION = "2026-10-21";
const CACHED: CacheControlEphemeral = { type: "ephemeral" };
/** Up to Claude 4.5. */
const THINKS_BY_BUDGET = /claude-(?:3|[a-z]+-4(?:-[015])?(?:[-@]\d{8}|$))/;
const ENDINGS: Partial<Record<StopReason, string>> = {
  end_turn: "stop",
  stop_sequence: "stop",
  tool_use: "tool_calls",
  max_tokens: "length",
  model_context_window_exceeded: "length",
  refusal: "refusal",
};

export const anthropic: Api = {
  name: "anthropic",
  baseUrl: "https://api.anthropic.com/v1",
  keyEnv: "ANTHROPIC_API_KEY",
  // This version of the API refuses a temperature for every model.
  lacks: ["temperature"],
  headers: (key) => ({ ...bearer(key), "anthropic-version": VERSION }),
  nearestEffort: (effort, model) => (effort === "minimal" && !THINKS_BY_BUDGET.test(model) ? "low" : effort),
  encode,
  interpret: interpreter({ reply, usage, problem, adapt }),
};

function encode(request: Request): ReturnType<Api["encode"]> {
  const { model, conversation } = request;
  const settings: Partial<Body> = { model, max_tokens: request.maxTokens, ...thinkingOf(request) };
  const messages = joinNeighbours(wireTurns(request, "anthropic").map(messageOf));
  const question: Partial<Body> = {
    model,
    // The mark covers the tools too, which come first.
    system: conversation.system ? [{ type: "text", text: conversation.system, cache_control: CACHED }] : undefined,
    messages: messages.map(([role, content], index) => ({
      role,
      content: isGrowing(request) && index === messages.length - 1 ? withLastCached(content) : content,
    })),
    tools: wireTools(request)
      ?.map(withPlainRoot)
      .map(({ name, description, parameters }) => ({
        name,
        description,
        input_schema: parameters as Tool.InputSchema,
        ...(conversation.strict && { strict: true }),
      })),
  };
  return { path: "/messages", body: bodyOf(request, settings, question) };
}

function thinkingStyle({ model, dialect }: Request): Dialect["thinking"] {
  return dialect.thinking ?? (THINKS_BY_BUDGET.test(model) ? "budget" : "level");
}

function thinkingOf(request: Request): Pick<Body, "thinking" | "output_config"> {
  const { reasoningEffort: effort, maxTokens } = request;
  if (effort === undefined) return {};
  if (effort === "none") return { thinking: { type: "disabled" } };
  const budget = thinkingStyle(request) === "budget" && thinkingBudget(effort, maxTokens);
  if (budget) return { thinking: { type: "enabled", budget_tokens: budget } };
  return { thinking: { type: "adaptive" }, output_config: { effort: effort as OutputConfig["effort"] } };
}

function messageOf(turn: Turn): ["user" | "assistant", Block[]] {
  if (turn.role === "user") return ["user", [{ type: "text", text: turn.text }]];
  if (turn.role === "tool") {
    return ["user", turn.results.map(({ id, text }) => ({ type: "tool_result", tool_use_id: id, content: text }))];
  }
  const own = ownBlocks(turn, isCall, (block, { id, name }) => ({ ...block, id, name, input: objectOf(block.input) }));
  const blocks = (own as Block[] | undefined) ?? [{ type: "text", text: turn.text }, ...turn.calls.map(callBlock)];
  // Claude can write an empty text block, but is not to be sent one.
  return ["assistant", blocks.filter((block) => block.type !== "text" || textOf(block.text)?.trim())];
}

function callBlock(call: ToolCall): Block {
  return { type: "tool_use", id: call.id, name: call.name, input: argumentsOf(call) };
}

function isCall({ type }: JsonObject): boolean {
  return type === "tool_use";
}

function withLastCached(blocks: Block[]): Block[] {
  return blocks.map((block, index) => (index === blocks.length - 1 ? { ...block, cache_control: CACHED } : block));
}

/** Any other ending, such as `schema_enforcement_failed`, is not one that the model chose. */
function problem({ stop_reason: ending }: JsonObject): unknown {
  return textOf(ending) && !Object.hasOwn(ENDINGS, String(ending)) && `the generation failed (${ending})`;
}

function reply(body: JsonObject): Reply | undefined {
  if (!Array.isArray(body.content)) return undefined;
  const blocks = objectsOf(body.content);
  const ending = ENDINGS[body.stop_reason as StopReason];
  // The server closes the JSON of a call that was cut off, which must not then pass for a whole one.
  const written = (block: JsonObject): unknown =>
    ending === "length" && block === blocks.at(-1) ? JSON.stringify(block.input ?? {}).slice(0, -1) : block.input;
  return {
    reply: joinTexts(blocks.filter(({ type }) => type === "text")),
    tool_calls: blocks.filter(isCall).map((block) => storedCall(block.id, block.name, written(block))),
    reasoning: textOf(joinTexts(blocks, "thinking", "\n\n")),
    refusal: ending === "refusal" ? textOf(objectOf(body.stop_details).explanation) : undefined,
    finish_reason: ending,
    opaque: { api: "anthropic", content: blocks },
  };
}

function usage({ usage: counts }: JsonObject): Usage | undefined {
  if (!isObject(counts)) return undefined;
  const { input_tokens: uncached, cache_read_input_tokens: read, cache_creation_input_tokens: written } = counts;
  return {
    input_tokens: sumOf(uncached, read, written),
    cached_tokens: countOf(read),
    cache_write_tokens: countOf(written),
    output_tokens: countOf(counts.output_tokens),
    reasoning_tokens: countOf(objectOf(counts.output_tokens_details).thinking_tokens),
  };
}

function adapt({ message }: Failure, request: Request): Fault | undefined {
  const { dialect, conversation } = request;
  if (/thinking\.type\.disabled.{0,20}not supported/.test(message))
    return {
      kind: "fatal",
      status: 400,
      fix: "this model always thinks, so use --reasoning-effort low in place of none",
    };
  // The cap is too small for any thinking, which a smaller one would not mend.
  if (/greater than `?thinking\.budget_tokens/.test(message)) return { kind: "rejected" };
  if (
    !dialect.thinking &&
    /(?:adaptive|thinking\.type\.enabled).{0,20}not supported|not support.{0,10}effort/i.test(message)
  ) {
    return { kind: "dialect", change: { thinking: thinkingStyle(request) === "level" ? "budget" : "level" } };
  }
  // A scripted call has no signed thinking to put before it.
  const needsThinking = /must start with a thinking block/.test(message) && conversation.turns.some(hasScriptedCalls);
  return needsThinking && !dialect.scriptedCalls
    ? { kind: "dialect", change: { scriptedCalls: "as_text" } }
    : undefined;
}
