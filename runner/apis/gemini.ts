// Google's generateContent. Its caching is automatic.
import type {
  Content,
  FunctionCallingConfigMode,
  GenerationConfig,
  Part,
  ThinkingConfig,
  ThinkingLevel,
  Tool,
  ToolConfig,
} from "@google/genai";
import type { Usage } from "#types/verdict";
import { isObject, type JsonObject, type ToolCall, type ToolResult, type Turn } from "../../scorer/core/index.js";
import type { Api, Continuing, Dialect, Fault, Reply, Request } from "./api.js";
import { thinkingBudget } from "./effort.js";
import type { Failure } from "./faults.js";
import { type AssistantTurn, argumentsOf, joinNeighbours, NO_SIGNATURE, ownBlocks, wireTurns } from "./history.js";
import { interpreter } from "./interpret.js";
import { storedCall, unreadableCall } from "./reply.js";
import { wireTools } from "./tools.js";
import { bodyOf, countOf, joinTexts, objectOf, objectsOf, sumOf, textOf } from "./wire.js";

/** The SDK has types for the parts of a request, but none for the whole. */
interface Body {
  systemInstruction?: Content;
  contents?: Content[];
  tools?: Tool[];
  toolConfig?: ToolConfig;
  generationConfig?: GenerationConfig;
  continuationToken?: string;
}

const FILTERED = /SAFETY|RECITATION|LANGUAGE|BLOCKLIST|PROHIBITED|SPII/;
const BROKEN_CALL = /^(?:MALFORMED_FUNCTION_CALL|UNEXPECTED_TOOL_CALL|TOO_MANY_TOOL_CALLS)$/;
const ORDINARY = /^(?:STOP|MAX_TOKENS)$/;

export const gemini: Api = {
  name: "gemini",
  baseUrl: "https://generativelanguage.googleapis.com/v1beta",
  keyEnv: "GEMINI_API_KEY",
  headers: (key): Record<string, string> => (key ? { "x-goog-api-key": key } : {}),
  nearestEffort: (effort, model) =>
    thinkingStyle({ model, dialect: {} }) === "level" ? effort.replace(/^(?:xhigh|max)$/, "high") : effort,
  encode,
  interpret: interpreter({ reply, usage, problem, continuing, adapt }),
};

function encode(request: Request): ReturnType<Api["encode"]> {
  const { model, conversation, dialect } = request;
  const settings: Body = {
    generationConfig: {
      temperature: dialect.refused?.includes("temperature") ? undefined : request.temperature,
      maxOutputTokens: request.maxTokens,
      thinkingConfig: thinkingOf(request),
    },
  };
  const turns = wireTurns(request, "gemini");
  const contents = joinNeighbours(turns.map((turn, index) => contentOf(turn, turns[index - 1])));
  // `parameters` takes only a part of JSON Schema.
  const declared = wireTools(request)?.map(({ parameters, ...tool }) => ({
    ...tool,
    parametersJsonSchema: parameters,
  }));
  const question: Body = {
    systemInstruction: conversation.system ? { role: "user", parts: [{ text: conversation.system }] } : undefined,
    contents: contents.map(([role, parts]) => ({ role, parts })),
    tools: declared && [{ functionDeclarations: declared }],
    toolConfig: conversation.strict
      ? { functionCallingConfig: { mode: "VALIDATED" as FunctionCallingConfigMode } }
      : undefined,
    // Again, so that no extra field can remove it.
    generationConfig: { maxOutputTokens: request.maxTokens },
    continuationToken: request.continuing?.token,
  };
  const path = `/models/${encodeURIComponent(model.replace(/^models\//, ""))}:generateContent`;
  return { path, body: bodyOf(request, settings, question) };
}

/** Or later, under whichever API. */
export function isGemini3(model: string): boolean {
  return /gemini(?!-[12]\b)/i.test(model);
}

function thinkingStyle({ model, dialect }: Pick<Request, "model" | "dialect">): Dialect["thinking"] {
  return dialect.thinking ?? (/gemini-2\b/.test(model) ? "budget" : "level");
}

function thinkingOf(request: Request): ThinkingConfig | undefined {
  const { reasoningEffort: effort, maxTokens } = request;
  if (effort === undefined) return undefined;
  if (effort === "none") return { thinkingBudget: 0 };
  const budget = thinkingStyle(request) === "budget" && thinkingBudget(effort, maxTokens);
  if (budget) return { thinkingBudget: budget };
  return { thinkingLevel: effort.toUpperCase() as ThinkingLevel };
}

function contentOf(turn: Turn, previous: Turn | undefined): ["user" | "model", Part[]] {
  if (turn.role === "user") return ["user", [{ text: turn.text }]];
  if (turn.role === "assistant") return ["model", modelParts(turn)];
  const asked = previous?.role === "assistant" ? modelParts(previous) : [];
  return ["user", turn.results.map((result) => resultPart(result, asked))];
}

function modelParts(turn: AssistantTurn): Part[] {
  const own = ownBlocks(turn, isCall, (part, { id, name }) => {
    const call = objectOf(part.functionCall);
    return { ...part, functionCall: { ...call, name, ...(call.id !== undefined && { id }) } };
  });
  // An empty part may carry the signature. Without one it is refused.
  const kept = (own as Part[] | undefined)?.filter((part) => part.text !== "" || part.thoughtSignature);
  return kept ?? [...(turn.text ? [{ text: turn.text }] : []), ...turn.calls.map(scriptedCall)];
}

function scriptedCall(call: ToolCall): Part {
  return { functionCall: { name: call.name, args: argumentsOf(call) }, thoughtSignature: NO_SIGNATURE };
}

/** Results are matched by order, and by id as well where Gemini gave the call one. */
function resultPart({ id, name, text }: ToolResult, asked: Part[]): Part {
  const hasId = asked.some(({ functionCall }) => functionCall?.id === id);
  return { functionResponse: { ...(hasId && { id }), name, response: { output: text } } };
}

function isCall({ functionCall }: JsonObject): boolean {
  return isObject(functionCall);
}

/** An ending that is not known to be the model's is the endpoint's. */
function problem({ candidates }: JsonObject): unknown {
  const ending = textOf(objectsOf(candidates)[0]?.finishReason);
  return (
    ending &&
    ![ORDINARY, FILTERED, BROKEN_CALL].some((known) => known.test(ending)) &&
    `the generation failed (${ending})`
  );
}

function continuing({ candidates }: JsonObject, request?: Request): Continuing | undefined {
  const [candidate = {}] = objectsOf(candidates);
  const token = textOf(candidate.continuationToken);
  if (!token || (candidate.finishReason ?? "CONTINUATION") !== "CONTINUATION") return undefined;
  return { token, parts: partsOf(candidate, request), count: (request?.continuing?.count ?? 0) + 1 };
}

function partsOf({ content }: JsonObject, request?: Request): JsonObject[] {
  return [...(request?.continuing?.parts ?? []), ...objectsOf(objectOf(content).parts)];
}

function reply({ candidates, promptFeedback }: JsonObject, request?: Request): Reply | undefined {
  const [candidate] = objectsOf(candidates);
  const blocked = textOf(objectOf(promptFeedback).blockReason);
  if (!candidate) return blocked ? { reply: "", refusal: blocked, finish_reason: "content_filter" } : undefined;
  const ending = textOf(candidate.finishReason) ?? "";
  if (BROKEN_CALL.test(ending)) return unreadableCall(textOf(candidate.finishMessage) ?? ending);

  const parts = partsOf(candidate, request);
  const calls = objectsOf(parts.map((part) => part.functionCall)).map(({ id, name, args }) =>
    storedCall(id, name, args),
  );
  return {
    reply: joinTexts(parts.filter(({ thought }) => !thought)),
    tool_calls: calls,
    reasoning: textOf(joinTexts(parts.filter(({ thought }) => thought))),
    refusal: FILTERED.test(ending) ? ending : undefined,
    finish_reason: finishReason(ending, calls.length > 0),
    opaque: { api: "gemini", content: parts },
  };
}

function finishReason(ending: string, hasCalls: boolean): string | undefined {
  if (ending === "MAX_TOKENS") return "length";
  if (FILTERED.test(ending)) return "content_filter";
  return ending === "STOP" && hasCalls ? "tool_calls" : textOf(ending.toLowerCase());
}

function usage({ usageMetadata: counts }: JsonObject): Usage | undefined {
  if (!isObject(counts)) return undefined;
  const input = sumOf(counts.promptTokenCount, counts.toolUsePromptTokenCount);
  const total = countOf(counts.totalTokenCount);
  // A count of zero is left out, so the total says more than its parts.
  const rest = total !== undefined && input !== undefined ? countOf(total - input) : undefined;
  return {
    input_tokens: input,
    cached_tokens: countOf(counts.cachedContentTokenCount),
    output_tokens: rest ?? sumOf(counts.candidatesTokenCount, counts.thoughtsTokenCount),
    reasoning_tokens: countOf(counts.thoughtsTokenCount),
  };
}

function adapt({ message }: Failure, request: Request): Fault | undefined {
  const wantsBudget = thinkingStyle(request) === "level" && /thinking.?level is not supported/i.test(message);
  return wantsBudget ? { kind: "dialect", change: { thinking: "budget" } } : undefined;
}
