// What a task is called. Kaggle ranks the runs of one name together, so other questions need another name.
import { scryptSync } from "node:crypto";
import type { Condition } from "#types/verdict";
import type { Mode } from "../scorer/records/index.js";

export interface TaskScope {
  suite: string;
  condition: Condition;
  mode: Mode;
  /** Which copy of an episode suite. Absent for the published one. */
  seed?: number;
  copies?: number;
  /** As in `run --limit`. Absent for the whole suite. */
  limit?: number;
}

export function namesOf({ suite, condition, mode, limit, ...scope }: TaskScope): { name: string; path: string } {
  const stem = [suite, condition, copiesStem(scope), limit && `first-${limit}`].filter(Boolean).join("_");
  const name = `toolgap-${stem.replaceAll("_", "-")}`;
  return mode === "native" ? { name: `${name}-native`, path: `native/${stem}.py` } : { name, path: `${stem}.py` };
}

/** As in `copy-d8d822e9-x40`. Empty for the published copy alone. */
export function copiesStem({ seed, copies }: Pick<TaskScope, "seed" | "copies">): string {
  return [seed && `copy-${copyTag(seed)}`, copies && `x${copies}`].filter(Boolean).join("-");
}

const LIMIT = /-first-(\d+)(?=(?:-native)?$)/;

/** Parity takes a task's limit from its name, which Kaggle keeps, and not from the files that it checks. */
export function limitOf(name: string): number | undefined {
  const [, limit] = LIMIT.exec(name) ?? [];
  return limit === undefined ? undefined : Number(limit);
}

export function withoutLimit(name: string): string {
  return name.replace(LIMIT, "");
}

const tags = new Map<number, string>();

/** What a fresh copy is called in public. A slow hash, since a fast one could be tried on every seed. */
export function copyTag(seed: number): string {
  const tag = tags.get(seed) ?? scryptSync(`${seed}`, "toolgap copy", 4).toString("hex");
  tags.set(seed, tag);
  return tag;
}
