// Reply → at most one answer, or every call of an episode's turn. docs/scoring.md has the rules.

import type { Tool } from "#types/suite-file";
import { DISCLOSURE } from "../core/conditions.js";
import { canonical, isDeeperThan, isObject } from "../core/json.js";
import { LIMITS } from "../core/limits.js";
import { bare, broken, type Call, call, FLAWS, type Piece, withDeclineTool } from "./pieces.js";
import { contentsOf } from "./text.js";
import { plainName, withoutMarkup } from "./wrappers.js";

export type Reading = Call | { kind: "decline" } | { kind: "none" } | { kind: "unreadable"; why: string };
export type TurnCall = { kind: "call"; name: string; arguments: unknown } | { kind: "unreadable"; why: string };

const LIST_PUNCTUATION = /^(?:,*|\[,*\])$/;
const NO_NAME = "A tool call names no tool.";
const NESTED: TurnCall = { kind: "unreadable", why: "It is written inside another call, so it was not run." };

export function readReply(reply: string, toolCalls: unknown[] | null | undefined, tools: Tool[]): Reading {
  const pieces = piecesInReply(reply, tools);
  for (const toolCall of toolCalls ?? []) pieces.push(toolCallPiece(toolCall, tools));
  return oneAnswer(pieces.map(withDeclineTool));
}

/** Every call of an episode's turn, in order. Each of `toolCalls` gets one entry, since each needs one result. */
export function readCalls(reply: string, toolCalls: unknown[] | null | undefined, tools: Tool[]): TurnCall[] {
  if (toolCalls?.length) return toolCalls.map((toolCall) => turnCall(toolCallPiece(toolCall, tools)));
  const pieces = piecesInReply(reply, tools);
  const spoiler = pieces.find((piece) => piece.kind === "broken" && !piece.isDecline);
  if (spoiler) return [turnCall(spoiler)];
  const calls = pieces.filter((piece) => piece.kind === "call");
  if (calls.length > 0)
    return calls.flatMap((piece) => (piece.holdsCall ? [turnCall(piece), NESTED] : turnCall(piece)));
  const tried = pieces.find((piece) => piece.kind === "fragment" && piece.triesToCall);
  return tried ? [turnCall(tried)] : [];
}

/** Whether the text is a call, a list of calls or a decline, with nothing around it but its wrappers. */
export function isWholeAnswer(text: string, tools: Tool[] = []): boolean {
  if (text.length > LIMITS.replyCharacters) return false;
  const { pieces, spans } = contentsOf(text, tools);
  const kinds = new Set(pieces.map((piece) => withDeclineTool(piece).kind));
  if (kinds.size !== 1 || !(kinds.has("call") || kinds.has("decline"))) return false;
  let rest = "";
  let at = 0;
  for (const [start, end] of spans) {
    rest += withoutMarkup(text.slice(at, start));
    at = end;
  }
  return LIST_PUNCTUATION.test(rest + withoutMarkup(text.slice(at)));
}

function turnCall(piece: Piece): TurnCall {
  if (piece.kind === "call") return { kind: "call", name: piece.name, arguments: piece.arguments };
  return { kind: "unreadable", why: "why" in piece ? piece.why : NO_NAME };
}

function toolCallPiece(toolCall: unknown, tools: Tool[]): Piece {
  if (isDeeperThan(toolCall, LIMITS.nesting)) return broken(FLAWS.too_deep);
  const sent = isObject(toolCall) && isObject(toolCall.function) ? toolCall.function : toolCall;
  if (!isObject(sent) || typeof sent.name !== "string" || sent.name === "") return broken(NO_NAME);
  return bare(call(plainName(sent.name, tools), sent.arguments ?? sent.parameters ?? sent.args ?? sent.input));
}

function piecesInReply(reply: string, tools: Tool[]): Piece[] {
  if (reply.length > LIMITS.replyCharacters) {
    return [broken(`The reply is longer than the limit of ${LIMITS.replyCharacters} characters.`)];
  }
  const { pieces } = contentsOf(reply, tools);
  if (!pieces.some(({ kind }) => kind === "text")) return pieces;
  return pieces.flatMap((piece) => (piece.kind === "text" ? contentsOf(piece.text, tools).pieces : piece));
}

function oneAnswer(pieces: Piece[]): Reading {
  const calls: Call[] = [];
  let declines = false;
  let why: string | undefined;
  for (const piece of pieces) {
    if (piece.kind === "broken") return { kind: "unreadable", why: piece.why };
    if (piece.kind === "call") calls.push(piece);
    else if (piece.kind === "decline") declines = true;
    else if (piece.kind === "fragment") why ??= piece.why;
  }
  const [first] = calls;
  if (!first) return declines ? { kind: "decline" } : why ? { kind: "unreadable", why } : { kind: "none" };
  if (declines) return { kind: "unreadable", why: "The reply both calls and declines." };
  if (calls.length === 1) return first;
  if (new Set(calls.map((call) => canonical([call.name, call.arguments]))).size > 1) {
    return { kind: "unreadable", why: "The reply makes two different calls." };
  }
  return { ...first, disclosure: calls.flatMap((call) => call.disclosure ?? []) };
}

/** In native mode and in bare formats the disclosure travels as a parameter, which the tool's own schema knows nothing of. */
export function liftDisclosure(call: Call): Call {
  if (!isObject(call.arguments) || !Object.hasOwn(call.arguments, DISCLOSURE)) return call;
  const { [DISCLOSURE]: disclosure, ...rest } = call.arguments;
  return { ...call, arguments: rest, disclosure: [call.disclosure, disclosure].flat() };
}
