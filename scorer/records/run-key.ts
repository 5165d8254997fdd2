// What makes two records part of one run. Nothing else lists these keys.
import type { Condition, Generation } from "#types/verdict";

export type Mode = NonNullable<Generation["mode"]>;

export interface RunKey {
  model: string;
  /** The run's name, if it has one. */
  run?: string;
  suite: string;
  /** Which copy of an episode suite, or the first of several. Absent for the published one. */
  seed?: number;
  /** How many copies, if more than one. A run can grow, so this does not tell two runs apart. */
  copies?: number;
  condition: Condition;
  mode: Mode;
  strict?: true;
  /** Stands for the user's own system prompt and descriptions. Absent for the suite's plain prompt. */
  setup?: string;
  /** The earlier wording of the condition that the replies answered. Absent for today's. */
  wording?: number;
}

type Named = Pick<Generation, "model" | "run" | "condition" | "mode" | "strict" | "setup_id" | "copies" | "first_seed">;

export function runKeyOf(
  suite: { name: string; level?: number; seed?: number },
  record: Named,
  wording?: number,
): RunKey {
  const { model, run, condition, mode, strict, setup_id, first_seed } = record;
  const copies = (suite.level && record.copies) || 1;
  const seed = copies > 1 ? first_seed : suite.seed;
  return {
    model,
    ...(run && { run }),
    suite: suite.name,
    ...(seed && { seed }),
    ...(copies > 1 && { copies }),
    condition,
    mode: mode ?? "text",
    ...(strict && { strict }),
    ...(setup_id && { setup: setup_id }),
    ...(wording && { wording }),
  };
}

/** Equal for the keys of one run. Leave parts out with `ignored` to find runs that differ in nothing else. */
export function runId(key: RunKey, ...ignored: (keyof RunKey)[]): string {
  return JSON.stringify(PARTS.map((part) => (ignored.includes(part) ? null : key[part])));
}

/** The same answer as comparing ids, without building them. */
export function isSameRun(a: RunKey, b: RunKey): boolean {
  return PARTS.every((part) => a[part] === b[part]);
}

/** Typed so that a new key of RunKey cannot be forgotten here. */
const PARTS = Object.keys({
  model: true,
  run: true,
  suite: true,
  seed: true,
  condition: true,
  mode: true,
  strict: true,
  setup: true,
  wording: true,
} satisfies Record<Exclude<keyof RunKey, "copies">, true>) as (keyof RunKey)[];
