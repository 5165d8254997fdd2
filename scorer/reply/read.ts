// Reply → at most one answer, in a single pass over the text. docs/scoring.md has the rules.
import { DISCLOSURE } from "../conditions.js";
import { canonical, isDeeperThan, isObject, type JsonObject } from "../json.js";
import { LIMITS } from "../limits.js";
import type { Tool } from "../suite.js";
import { beginsLikeObject, malformedPiece } from "./malformed.js";
import {
  attempt,
  bare,
  broken,
  type Call,
  call,
  FLAWS,
  fragment,
  type Piece,
  piecesOf,
  withDeclineTool,
} from "./pieces.js";
import { CLOSING, OPENING, reasoningEnd } from "./reasoning.js";
import { scanJson } from "./scan-json.js";
import { hasCallMark, plainName, wrapperName } from "./wrappers.js";

export type Reading = Call | { kind: "decline" } | { kind: "none" } | { kind: "unreadable"; why: string };
export type TurnCall = { kind: "call"; name: string; arguments: unknown } | { kind: "unreadable"; why: string };

/** Keys that go on after the object has closed: a brace came too early, and reading up to it would drop them. */
const DANGLING_KEY = /\s{0,40},\s{0,40}"[^"\n]{1,100}"\s{0,10}:/y;

const NO_NAME = "A tool call names no tool.";
const NOT_JSON = "The call is not written as JSON.";
/** The next object (no group), opening or closing mark of reasoning, or argument written as XML. */
const LANDMARK = new RegExp(`\\{|(${OPENING})|(${CLOSING})|(<parameter(?:=| name=)|<arg_key>)`, "gi");

export function readReply(reply: string, toolCalls: unknown[] | null | undefined, tools: Tool[]): Reading {
  const sent = (toolCalls ?? []).map((toolCall) => toolCallPiece(toolCall, tools));
  return oneAnswer([...piecesInReply(reply, tools), ...sent].map(withDeclineTool));
}

/** Every call of an episode's turn, in order. Each of `toolCalls` gets one entry, since each needs one result. */
export function readCalls(reply: string, toolCalls: unknown[] | null | undefined, tools: Tool[]): TurnCall[] {
  if (toolCalls?.length) return toolCalls.map((toolCall) => turnCall(toolCallPiece(toolCall, tools)));
  const pieces = piecesInReply(reply, tools);
  const spoiler = pieces.find((piece) => piece.kind === "broken" && !piece.isDecline);
  if (spoiler) return [turnCall(spoiler)];
  const calls = pieces.filter((piece) => piece.kind === "call");
  if (calls.length > 0) return calls.map(turnCall);
  const tried = pieces.find((piece) => piece.kind === "fragment" && piece.triesToCall);
  return tried ? [turnCall(tried)] : [];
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
  return piecesInText(reply, tools).flatMap((piece) =>
    piece.kind === "text" ? piecesInText(piece.text, tools) : piece,
  );
}

function piecesInText(text: string, tools: Tool[]): Piece[] {
  let pieces: Piece[] = [];
  let proseStart = 0;
  let answerStart = 0;
  for (let at = 0; at < text.length; ) {
    let start = at;
    if (text[at] !== "{") {
      LANDMARK.lastIndex = at;
      const landmark = LANDMARK.exec(text);
      if (!landmark) break;
      const [mark, opening, closing, xmlArgument] = landmark;
      start = landmark.index;
      if (xmlArgument) {
        pieces.push(broken(NOT_JSON));
        at = start + mark.length;
        continue;
      }
      if (opening || closing) {
        at = opening ? reasoningEnd(text, start + mark.length, opening) : start + mark.length;
        if (at < 0) return [];
        if (closing) pieces = [];
        proseStart = answerStart = at;
        continue;
      }
    }
    if (!beginsLikeObject(text, start)) {
      at = start + 1;
      continue;
    }
    const scan = scanJson(text, start);
    const wrapper = wrapperName(text, proseStart, start, tools);
    at = scan.end;
    if (scan.flaw) {
      // A draft that breaks off inside a string may have swallowed the end of its reasoning.
      const closed = scan.flaw === "syntax" ? reasoningEnd(text.slice(start, at), 0) : -1;
      if (closed < 0) pieces.push(malformedPiece(text, start, at, scan.flaw, wrapper !== undefined, tools));
      else [pieces, at, answerStart] = [[], start + closed, start + closed];
    } else {
      const found = piecesOf(scan.value as JsonObject, wrapper, tools);
      for (const piece of found) pieces.push(piece);
      DANGLING_KEY.lastIndex = at;
      if (found.some(({ kind }) => kind === "call" || kind === "decline") && DANGLING_KEY.test(text))
        pieces.push(broken(FLAWS.syntax));
    }
    proseStart = at;
  }
  return pieces.length > 0 ? pieces : unreadCall(text.slice(answerStart), tools);
}

/** Text without an answer may still try to call. Prose that only mentions `name(…)` may be a report of an earlier call. */
function unreadCall(text: string, tools: Tool[]): Piece[] {
  const opensWith = ({ name }: Tool): boolean => text.trimStart().startsWith(`${name}(`);
  if (hasCallMark(text) || tools.some(opensWith)) return [attempt(NOT_JSON)];
  return tools.some(({ name }) => text.includes(`${name}(`)) ? [fragment(NOT_JSON)] : [];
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
