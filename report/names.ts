import type { RunKey } from "../scorer/records/run-key.js";

/** A model, with its run's name if it has one. */
export function contender({ model, run }: Pick<RunKey, "model" | "run">): string {
  return run ? `${model} (${run})` : model;
}

/** Strict decoding hides invented keys, so it is kept apart like a mode of its own. So is a user's own setup. */
export function styleOf({ mode, strict, setup }: Pick<RunKey, "mode" | "strict" | "setup">): string {
  return `${mode}${strict ? "-strict" : ""}${setup ? ` with ${setup}` : ""}`;
}

/** An earlier wording asked another question, so it is kept apart like a condition of its own. */
export function conditionOf({ condition, wording }: Pick<RunKey, "condition" | "wording">): string {
  return wording ? `${condition} (wording ${wording})` : condition;
}

/** A fresh copy has other episodes, so it is kept apart like a suite of its own. */
export function suiteOf({ suite, seed }: Pick<RunKey, "suite" | "seed">): string {
  return seed ? `${suite} (seed ${seed})` : suite;
}

/** Runs can be ranked against each other only if this is the same. */
export function boardOf(key: RunKey): string {
  return `${suiteOf(key)} / ${conditionOf(key)} / ${styleOf(key)}`;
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
