import { isAsked } from "../scorer/conditions.js";
import { InputError } from "../scorer/errors.js";
import type { Style } from "../scorer/prompts.js";
import type { Condition, Generation } from "../scorer/records.js";
import type { Scorer } from "../scorer/scorer.js";
import type { Entry, Family } from "../scorer/suite.js";
import type { Job } from "./ask.js";

export interface Plan extends Style {
  models: string[];
  conditions: Condition[];
  entries: Entry[];
  families?: Family[];
  /** Items a condition. */
  limit?: number;
  samples: number;
  name?: string;
}

/** A question before its prompt is rendered. */
export interface Slot {
  entry: Entry;
  record: Generation;
}

export function* slotsOf(plan: Plan): Generator<Slot> {
  const { mode = "text", strict, name, samples } = plan;
  const chosen = plan.conditions.map((condition) => ({ condition, entries: select(plan, condition) }));
  if (chosen.every(({ entries }) => entries.length === 0)) {
    throw new InputError(
      "no question fits these options",
      "widen --family, --item or --condition; decline-only pairs need a condition that allows declining",
    );
  }
  for (const model of plan.models) {
    for (const { condition, entries } of chosen) {
      for (const entry of entries) {
        for (let sample = 0; sample < samples; sample++) {
          const facts = { ...(strict && { strict }), ...(name && { run: name }), ...(samples > 1 && { sample }) };
          yield {
            entry,
            record: { model, item: entry.id, condition, mode, ...facts, suite_version: entry.suite.version },
          };
        }
      }
    }
  }
}

export function jobOf(scorer: Scorer, { entry, record }: Slot): Job {
  const question = scorer.question(entry, record.condition, record);
  return { record: { ...record, prompt_hash: question.prompt_hash }, question };
}

function select({ entries, families, limit }: Plan, condition: Condition): Entry[] {
  const asked = entries.filter(
    (entry) => isAsked(entry, condition) && (!families || families.some((family) => family === entry.family)),
  );
  if (limit === undefined || limit >= asked.length) return asked;
  // In a paired suite the score needs both twins, and the variety is in the patterns.
  const all = new Set(asked);
  const isPair = (entry: Entry): boolean => entry.suite.paired && all.has(entry.twin as Entry);
  const leaders = asked.filter((entry) => !(isPair(entry) && entry.item?.twin_of));
  const spread = interleave(
    interleave(leaders, ({ cluster }) => cluster),
    ({ item, suite, family = "" }) => (suite.paired ? (item?.pattern ?? family) : family),
  );
  return spread.flatMap((entry) => (isPair(entry) ? [entry, entry.twin as Entry] : [entry])).slice(0, limit);
}

/** One from each group in turn. */
function interleave(entries: Entry[], groupOf: (entry: Entry) => string): Entry[] {
  const seen = new Map<string, number>();
  const ranked = entries.map((entry) => {
    const rank = seen.get(groupOf(entry)) ?? 0;
    seen.set(groupOf(entry), rank + 1);
    return { entry, rank };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ entry }) => entry);
}
