// What the mock providers share. They use nothing from runner/apis, so that they can disagree with it.
import { isDeepStrictEqual } from "node:util";

/** A request that the real provider would refuse. */
export class Refusal extends Error {
  constructor(
    message,
    readonly status = 400,
  ) {
    super(message);
  }
}

export function need(holds, message, status = 400) {
  if (!holds) throw new Refusal(message, status);
}

export function onlyFields(object, allowed, complaint) {
  for (const [name, value] of Object.entries(object)) need(allowed.includes(name) && value !== null, complaint(name));
}

export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
export const argumentsText = (call) =>
  typeof call.arguments === "string" ? call.arguments : JSON.stringify(call.arguments ?? {});
export const argumentsObject = (call) => JSON.parse(argumentsText(call));

export function needName(name) {
  need(/^[a-zA-Z0-9_-]{1,64}$/.test(name), `Invalid name '${name}': it does not match '^[a-zA-Z0-9_-]{1,64}$'.`);
}

export function needPlainRoot(schema, message) {
  need(schema.type === "object" && !["oneOf", "anyOf", "allOf"].some((keyword) => keyword in schema), message);
}

export const OPENAI_ROOT =
  "Invalid schema for function: schema must have type 'object' and not have 'oneOf'/'anyOf'/'allOf'/'enum'/'not' at the top level.";

/** Adds a result to the tool turn that is being read, under the name of the call that it answers. */
export function addResult(turns, id, text) {
  if (turns.at(-1)?.role !== "tool") turns.push({ role: "tool", results: [] });
  const name = turns.at(-2)?.calls?.find((call) => call.id === id)?.name;
  turns.at(-1).results.push({ id, name, text });
}

/** Every call has an id of its own, and exactly one result in the very next turn. */
export function needResults(turns) {
  const ids = turns.flatMap((turn) => turn.calls ?? []).map(({ id }) => id);
  need(ids.every(Boolean) && new Set(ids).size === ids.length, "Tool call ids must be present and unique.");
  for (let at = 0; at <= turns.length; at++) {
    const asked = (turns[at - 1]?.calls ?? []).map(({ id }) => id).sort();
    const answered = (turns[at]?.results ?? []).map(({ id }) => id).sort();
    need(String(asked) === String(answered), `The calls [${asked}] are followed by results for [${answered}].`);
  }
}

/** Hands out ids and signatures, and remembers which reasoning each call came with. */
export class Issuer {
  private count = 0;
  private readonly reasoning = new Map();

  next(prefix) {
    return `${prefix}${++this.count}`;
  }

  signature() {
    return btoa(this.next("a signature, number "));
  }

  remember(callId, reasoning) {
    this.reasoning.set(callId, structuredClone(reasoning));
  }

  wrote(callId) {
    return this.reasoning.has(callId);
  }

  /** True also for a call that this provider did not write. */
  isUnchanged(callId, reasoning) {
    return !this.wrote(callId) || isDeepStrictEqual(this.reasoning.get(callId), reasoning);
  }
}
