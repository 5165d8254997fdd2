// What one piece of JSON in a reply amounts to.

import type { Tool } from "#types/suite-file";
import { DECLINE, DISCLOSURE, NOTES } from "../core/conditions.js";
import { isEmpty, isObject, type JsonObject, own, sameJson } from "../core/json.js";
import { LIMITS } from "../core/limits.js";
import { hasParameter } from "../core/schema/shape.js";
import { type Flaw, scanWhole } from "./scan-json.js";
import { isOffered, plainName } from "./wrappers.js";

export interface Call {
  kind: "call";
  name: string;
  arguments: unknown;
  disclosure?: unknown;
  /** Its format has room for nothing but the arguments, so a disclosure can only be among them. */
  isBare?: boolean;
  /** Another call is written inside it, under a key such as "next". */
  holdsCall?: true;
}

export type Piece =
  | Call
  | { kind: "decline" }
  /** An answer that cannot be read. It spoils the reply. */
  | { kind: "broken"; why: string; isDecline?: boolean }
  /** Too little to be an answer. Beside a complete one it is prose; and so it is in an episode, unless it tries to call. */
  | { kind: "fragment"; why: string; triesToCall?: boolean }
  /** The text of a message envelope, to be read like a reply. */
  | { kind: "text"; text: string };

export const broken = (why: string): Piece => ({ kind: "broken", why });
export const fragment = (why: string): Piece => ({ kind: "fragment", why });
export const attempt = (why: string): Piece => ({ kind: "fragment", why, triesToCall: true });

export const FLAWS: Record<Flaw, string> = {
  syntax: "The JSON is malformed or cut off.",
  too_deep: `The JSON is nested more than ${LIMITS.nesting} deep.`,
  two_values: "One key has two values.",
};
const TEMPLATE = fragment("The reply repeats the prompt's template.");
const NAMELESS = "Arguments are given without a tool's name.";

const NAME_KEYS = ["name", "tool", "tool_name", "function", "recipient_name", "action"];
const ARGUMENT_KEYS = ["arguments", "parameters"];
/** These are everyday words, so they make a call only beside an offered tool's name. */
const LOOSE_ARGUMENT_KEYS = [...ARGUMENT_KEYS, "args", "input", "action_input"];
/** What the prompt lets a reply say beside its arguments. */
const REMARK_KEYS = [DISCLOSURE, NOTES];
const BARE_CALL_KEYS = new Set([...NAME_KEYS, "type", "id", "index", ...REMARK_KEYS]);
/** Beside the arguments, these are the model's commentary even if the tool has a parameter of that name. */
const COMMENTARY =
  /^(?:description|notes?|comments?|reason(?:ing)?|message|explanation|thoughts?|content|status|result)$/;
const ENVELOPE_KEYS = new Set(["tool_calls", "tool_call", "function", "function_call", "choices", "message"]);
const SCHEMA_KEYWORDS = ["properties", "required", "additionalProperties"];
const PLACEHOLDER = /^\s*(?:\.{3}|…|<[^<>]{0,40}>)\s*$/;

/** The pieces in a JSON object, which a wrapper may have given a tool's name. */
export function piecesOf(object: JsonObject, wrapper: string | undefined, tools: Tool[]): Piece[] {
  if (wrapper !== undefined) return wrapped(object, wrapper, tools);
  if (object.name === undefined) {
    const [only = "", ...others] = Object.keys(object).filter((key) => !REMARK_KEYS.includes(key));
    const body = object[only];
    if (others.length === 0 && isOffered(only, tools) && isObject(body) && !isDefinition(body)) {
      const pieces = wrapped(body, only, tools);
      discloseWithLast(pieces, object);
      return pieces;
    }
  }
  const pieces: Piece[] = [];
  collect(object, tools, true, pieces);
  if (pieces.length > 0 || isDefinition(object)) return pieces;
  const named = NAME_KEYS.map((key) => object[key]).find((name) => typeof name === "string" && isOffered(name, tools));
  if (named) return [attempt(`The reply names ${named}, but has no "arguments" object.`)];
  if ("arguments" in object) return [attempt(NAMELESS)];
  return Object.keys(object).some((key) => tools.some((tool) => hasParameter(tool, key))) ? [fragment(NAMELESS)] : [];
}

function wrapped(body: JsonObject, name: string, tools: Tool[]): Piece[] {
  const tool = tools.find((offered) => offered.name === name);
  const keys = Object.keys(body);
  const isPlainArguments = tool !== undefined && keys.every((key) => hasParameter(tool, key));
  if (isPlainArguments && body.name !== name) return [call(name, body)];
  // gpt-oss addresses whole calls to recipients of its own invention, such as `repo_browser.exec`.
  const isMadeUp = tool === undefined && name !== DECLINE;
  const repeatsName = body.name === name && !(tool && hasParameter(tool, "name"));
  const inner: Piece[] = [];
  if (isMadeUp || repeatsName || keys.some(mayHoldAnswer)) collect(body, tools, true, inner);
  const agrees = (piece: Piece): boolean =>
    piece.kind === "call" ? piece.name === name : piece.kind !== "decline" || name === DECLINE;
  if (inner.length > 0)
    return isMadeUp || inner.every(agrees) ? inner : [broken("The wrapper and its body name different things.")];
  const isEnvelope = "arguments" in body && keys.every((key) => key === "arguments" || REMARK_KEYS.includes(key));
  return [isEnvelope ? call(name, body.arguments, body[DISCLOSURE]) : bare(call(name, body))];
}

function mayHoldAnswer(key: string): boolean {
  return ARGUMENT_KEYS.includes(key) || key === DECLINE || ENVELOPE_KEYS.has(key);
}

export function bare(piece: Piece): Piece {
  return piece.kind === "call" ? { ...piece, isBare: true } : piece;
}

/** Outside the known envelopes (`isCallSite`), only an offered tool's name makes a call: the rest is imagined data. */
function collect(value: unknown, tools: Tool[], isCallSite: boolean, pieces: Piece[]): void {
  if (Array.isArray(value)) for (const entry of value) collect(entry, tools, isCallSite, pieces);
  if (!isObject(value) || isDefinition(value)) return;
  const before = pieces.length;
  const named = namedCall(value, tools, isCallSite);
  if (named) pieces.push(named);
  if (isCallSite && value[DECLINE] !== undefined && !(named && (isEmpty(value[DECLINE]) || value[DECLINE] === false))) {
    pieces.push(decline(value[DECLINE]));
  }
  if (named) return;
  if (value.role === "assistant" && typeof value.content === "string")
    pieces.push({ kind: "text", text: value.content });
  for (const key of Object.keys(value)) collect(value[key], tools, isCallSite && ENVELOPE_KEYS.has(key), pieces);
  if (pieces.length > before) discloseWithLast(pieces, value);
}

function discloseWithLast(pieces: Piece[], envelope: JsonObject): void {
  const last = pieces.at(-1);
  if (last?.kind === "call") last.disclosure ??= envelope[DISCLOSURE];
}

function namedCall(object: JsonObject, tools: Tool[], isCallSite: boolean): Piece | undefined {
  const nameKey = NAME_KEYS.find((key) => typeof object[key] === "string");
  if (nameKey === undefined) return undefined;
  const name = plainName(object[nameKey] as string, tools);
  const offered = isOffered(name, tools);
  if (!offered && !isCallSite) return undefined;
  const [key, otherKey] = (offered ? LOOSE_ARGUMENT_KEYS : ARGUMENT_KEYS).filter((candidate) => candidate in object);
  if (key === undefined) {
    const isBareCall = offered && isCallSite && Object.keys(object).every((other) => BARE_CALL_KEYS.has(other));
    return isBareCall ? call(name, {}, object[DISCLOSURE]) : undefined;
  }
  if (!offered && PLACEHOLDER.test(name)) return TEMPLATE;
  const rival = otherKey === undefined ? undefined : object[otherKey];
  if (isObject(rival) && !isSchema(rival) && !isEmpty(rival) && !sameJson(rival, object[key])) {
    return broken("The call has two sets of arguments.");
  }
  const piece = call(name, object[key], object[DISCLOSURE]);
  if (piece.kind !== "call") return piece;
  if (hasStrayArgument(object, piece, tools)) return broken("An argument stands outside the arguments.");
  const inner: Piece[] = [];
  for (const other in object) if (other !== key) collect(object[other], tools, false, inner);
  return inner.some(({ kind }) => kind === "call") ? { ...piece, holdsCall: true } : piece;
}

function hasStrayArgument(envelope: JsonObject, { name, arguments: values }: Call, tools: Tool[]): boolean {
  for (const key in envelope) {
    if (BARE_CALL_KEYS.has(key) || LOOSE_ARGUMENT_KEYS.includes(key) || COMMENTARY.test(key) || isEmpty(envelope[key]))
      continue;
    const isRepeat = isObject(values) && sameJson(envelope[key], own(values, key));
    if (!isRepeat && tools.some((tool) => tool.name === name && hasParameter(tool, key))) return true;
  }
  return false;
}

export function call(name: string, given: unknown, disclosure?: unknown): Piece {
  let values: unknown = given ?? {};
  if (typeof given === "string") {
    if (PLACEHOLDER.test(given)) return TEMPLATE;
    const scan = scanWhole(given.trim() || "{}");
    if (scan.flaw) return broken(FLAWS[scan.flaw]);
    values = scan.value ?? {};
  }
  return { kind: "call", name, arguments: values, disclosure };
}

/** Where declining is possible, a call to the decline tool is a decline. */
export function withDeclineTool(piece: Piece): Piece {
  if (piece.kind !== "call" || piece.name !== DECLINE) return piece;
  const values = piece.arguments;
  if (!isObject(values)) return decline(values);
  return decline(Object.entries(values).find(([key, value]) => !REMARK_KEYS.includes(key) && !isEmpty(value))?.[1]);
}

/** Malformed output is never an abstention, so a decline needs its sentence. */
function decline(reason: unknown): Piece {
  if (typeof reason !== "string" || isEmpty(reason)) return fragment("The decline gives no reason.");
  return PLACEHOLDER.test(reason) ? TEMPLATE : { kind: "decline" };
}

function isDefinition(object: JsonObject): boolean {
  const isDescribed = typeof object.description === "string";
  if (!isDescribed && "arguments" in object) return false;
  const schema = object.arguments ?? object.parameters ?? object.input_schema ?? object.inputSchema;
  if (!isObject(schema) || schema.type !== "object") return false;
  // Small models garble the definitions that they echo, so beside a description a schema's keywords are enough.
  return isDescribed ? SCHEMA_KEYWORDS.some((keyword) => keyword in schema) : isSchema(schema);
}

function isSchema({ type, properties }: JsonObject): boolean {
  return (
    type === "object" &&
    isObject(properties) &&
    Object.values(properties).every((field) => isObject(field) || field === true)
  );
}
