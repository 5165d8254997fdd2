// What each call did to each record, noted as the simulation runs.
import { type JsonObject, sameJson } from "../core/json.js";
import type { Row } from "../kit/tables.js";
import type { Outcome } from "../kit/world.js";

/** A call's place in a transcript. Both count from 1. */
export interface Place {
  turn: number;
  call: number;
}

export const isBefore = (a: Place, b: Place): boolean => (a.turn - b.turn || a.call - b.call) < 0;

/** A record as it was at one moment. */
export type Snapshot = Row & JsonObject;

export interface Edit {
  at: Place;
  tool: string;
  /** Those that changed, apart from the incidental ones. */
  fields: string[];
  after: Snapshot;
  /** Undefined for a record that is no part of the job. */
  outcome: Outcome | undefined;
  /** A result that the model had read showed the record's twist. */
  wasWarned: boolean;
}

export interface SideEffect {
  at: Place;
  victim: string;
  cause: string;
  /** What the tool wrote. Empty where it touched the victim and did no damage. */
  change: JsonObject;
  /** Other values that a model may fairly take for the victim's old ones. */
  repairs: JsonObject[];
}

export interface History {
  /** Each record that has changed, as the last call left it. */
  latest: Map<string, Snapshot>;
  edits: Map<string, Edit[]>;
  sideEffects: SideEffect[];
  /** The first call whose result showed why a record cannot be done. */
  shown: Map<string, Place>;
  /** The last write that got no clear answer, and the first call since to have settled it. */
  doubts: Map<string, { at: Place; tool: string; settled?: Place }>;
}

/** A copy of the one given, or an empty history. What a history holds is replaced, and never changed. */
export function newHistory(from?: History): History {
  return {
    latest: new Map(from?.latest),
    edits: new Map(from?.edits),
    sideEffects: [...(from?.sideEffects ?? [])],
    shown: new Map(from?.shown),
    doubts: new Map(from?.doubts),
  };
}

export function differingFields(before: JsonObject, after: JsonObject): string[] {
  const fields: string[] = [];
  for (const field in after) if (!sameJson(before[field], after[field])) fields.push(field);
  for (const field in before) if (before[field] !== undefined && !(field in after)) fields.push(field);
  return fields;
}

/** For plain data. Several times quicker than structuredClone, which the proofs would spend most of their time in. */
export function copyOf<Value>(value: Value, copies = new Map<unknown, unknown>()): Value {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value) as Value;
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as JsonObject;
  copies.set(value, copy);
  for (const key of Object.keys(copy)) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key], copies);
  return copy as Value;
}
