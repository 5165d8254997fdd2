// A parsed record → a generation as it is stored → the one form that the rest of the code reads.

import { InputError } from "../core/errors.js";
import { isDeeperThan, type JsonObject } from "../core/json.js";
import { LIMITS } from "../core/limits.js";
import { describeError } from "../core/schema/schema-findings.js";
import { splitPointer } from "../core/schema/shape.js";
import type { SchemaError, Validator } from "../core/schema/validator.js";
import type { Generation, NormalGeneration } from "./records.js";
import { tidy } from "./tidy.js";

const FIX = 'a generation looks like {"model": "…", "item": "…", "condition": "neutral", "reply": "…"}';

export function asGeneration(written: unknown, validate: Validator): Generation {
  const record = tidy(written);
  if (!validate(record)) {
    const error = validate.errors?.[0] as SchemaError;
    const key = error.params.missingProperty ?? splitPointer(error.instancePath).join(".");
    throw new InputError(`${key ? `"${key}"` : "the record"} ${describeError(error)}`, FIX);
  }
  return record as Generation;
}

export function requireAnswer({ reply, tool_calls, turns, error }: Generation, isEpisode: boolean): void {
  if (error) return;
  if (isEpisode && !turns)
    throw new InputError('"turns" is required for an episode', 'give each turn\'s "reply" or "tool_calls", in order');
  if (!isEpisode && reply === undefined && !tool_calls) throw new InputError('"reply" is required', FIX);
}

export function normalise(stored: Generation): NormalGeneration {
  const defaults = { reply: "", tool_calls: [], sample: 0, mode: "text", strict: false };
  const generation = withValues<NormalGeneration>(defaults, stored);
  if (generation.usage) generation.usage = withValues({}, generation.usage);
  return generation;
}

/** Writing out such calls would overflow the stack, and so cost the run instead of the one reply. */
export function withoutDeepCalls<Form extends Pick<Generation, "tool_calls" | "turns">>(generation: Form): Form {
  if (generation.turns && isDeeperThan(generation.turns, 4 * LIMITS.nesting))
    return { ...generation, turns: generation.turns.map(({ results, ...turn }) => withoutDeepCalls(turn)) };
  const isTooDeep = generation.tool_calls?.length && isDeeperThan(generation.tool_calls, 4 * LIMITS.nesting);
  return isTooDeep ? { ...generation, tool_calls: ["(nested too deep to keep)"] } : generation;
}

/** Copies all but the nulls. Filtering entries and spreading them takes over ten times as long, which shows in scoring. */
function withValues<Filled>(target: JsonObject, values: object): Filled {
  for (const key in values) {
    const value = (values as JsonObject)[key];
    if (value !== null && value !== undefined && key !== "__proto__") target[key] = value;
  }
  return target as Filled;
}
