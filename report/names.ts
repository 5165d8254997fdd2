// What runs and boards are called. No name holds a fresh copy's seed, since names get published.
import { copyTag } from "../kaggle/names.js";
import { EPISODE_SUITES } from "../scorer/episodes/index.js";
import type { RunKey } from "../scorer/records/index.js";

/** A model, with its run's name if it has one. */
export function modelOf({ model, run }: Pick<RunKey, "model" | "run">): string {
  return run ? `${model} (${run})` : model;
}

/** Strict decoding hides invented keys, so it is kept apart like a mode of its own. So is a user's own setup. */
export function styleOf({ mode, strict, setup }: Pick<RunKey, "mode" | "strict" | "setup">): string {
  return `${mode}${strict ? "-strict" : ""}${setup ? ` with ${setup}` : ""}`;
}

/** An earlier wording asked another question, so it is kept apart like a condition of its own. */
export function conditionOf({ suite, condition, wording }: Pick<RunKey, "suite" | "condition" | "wording">): string {
  return wording ? `${condition} (${EPISODE_SUITES.includes(suite) ? "version" : "wording"} ${wording})` : condition;
}

/** Undefined for the published copy alone. */
export function copiesOf({ seed, copies }: Pick<RunKey, "seed" | "copies">): string | undefined {
  if (!copies) return seed ? `copy ${copyTag(seed)}` : undefined;
  return `${copies} copies${seed ? ` from ${copyTag(seed)}` : ""}`;
}

/** Other copies have other episodes, so they are kept apart like a suite of their own. */
export function suiteOf(key: Pick<RunKey, "suite" | "seed" | "copies">): string {
  const copies = copiesOf(key);
  return copies ? `${key.suite} (${copies})` : key.suite;
}

/** Runs can be ranked against each other only if this is the same. */
export function boardOf(key: RunKey): string {
  return `${suiteOf(key)} / ${conditionOf(key)} / ${styleOf(key)}`;
}

/** The id of a fresh copy's episode ends in the seed. */
export function publicId(id: string, seed: number | undefined): string {
  return seed ? id.replace(/\d+$/, "…") : id;
}

export function groupBy<Value>(values: Iterable<Value>, keyOf: (value: Value) => string): Map<string, Value[]> {
  const groups = new Map<string, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}
