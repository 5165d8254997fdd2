// What one model is to be asked.

import type { Family } from "#types/suite-file";
import type { Condition, Generation } from "#types/verdict";
import { type Conversation, hashOf, InputError } from "../../scorer/core/index.js";
import { conversationOf, type Setup, type Style, withDescriptions } from "../../scorer/items/index.js";
import type { Mode } from "../../scorer/records/index.js";
import type { Scorer } from "../../scorer/scorer.js";
import { askedEntries, copiesKeys, type Entry, isAsked, type Suite, wholeOf } from "../../scorer/suites/index.js";
import type { Settings } from "./settings.js";
import { firstEntries } from "./subset.js";

/** The keys of a record that are known before asking. Its settings hold no key. */
export type Heading = Generation & { settings?: Settings; endpoint?: string };

export interface Plan extends Style {
  model: string;
  conditions: Condition[];
  entries: Entry[];
  families?: Family[];
  /** Items for each suite and condition. */
  limit?: number;
  samples: number;
  name?: string;
  setup?: Setup;
}

/** A question before its prompt is rendered. */
export interface Slot {
  entry: Entry;
  record: Heading;
  setup?: Setup;
  /** It has been asked before, and ended in an error. */
  hasFailed?: boolean;
}

export interface Job extends Slot {
  /** How it opens. */
  conversation: Conversation;
}

export const modeOf = ({ mode }: Style, { level }: Suite): Mode => mode ?? (level ? "native" : "text");

export const suitesOf = (entries: Entry[]): Suite[] => [...new Set(entries.map(({ suite }) => wholeOf(suite)))];

/** `isBegun` tells the items that the run already holds, which belong to its subset as well. */
export function* slotsOf(plan: Plan, isBegun = (_entry: Entry, _condition: Condition) => false): Generator<Slot> {
  const { model, strict, name, samples, setup } = plan;
  const chosen = plan.conditions.map((condition) => ({ condition, entries: select(plan, condition) }));
  if (chosen.every(({ entries }) => entries.length === 0)) {
    throw new InputError(
      "no question fits these options",
      "widen --family, --item or --condition; decline-only pairs need a condition that allows declining, and episodes need must_disclose",
    );
  }
  for (const { condition, entries } of chosen) {
    const planned = new Set(entries);
    const subsetOf = (suite: Suite): Pick<Generation, "subset"> => {
      const whole = askedEntries(suite, condition);
      const subset = whole.filter((entry) => planned.has(entry) || isBegun(entry, condition)).length;
      return subset < whole.length ? { subset } : {};
    };
    const subsets = new Map(suitesOf(entries).map((suite) => [suite, subsetOf(suite)]));
    for (const entry of entries) {
      const { id: item, suite } = entry;
      const mode = modeOf(plan, suite);
      for (let sample = 0; sample < samples; sample++) {
        const facts = { ...(strict && { strict }), ...(name && { run: name }), ...(samples > 1 && { sample }) };
        const scope = { suite_version: suite.version, ...copiesKeys(suite), ...subsets.get(wholeOf(suite)) };
        const record = { model, item, condition, mode, ...facts, ...(setup && { setup_id: setup.id }), ...scope };
        yield { entry, record, setup };
      }
    }
  }
}

export function jobOf(scorer: Scorer, slot: Slot): Job {
  const { entry, record, setup } = slot;
  const plain = scorer.conversation(entry, record.condition, record);
  const conversation = setup ? withSetup(plain, slot, setup) : plain;
  const prompt_hash = hashOf(conversation);
  const hashes = { prompt_hash, ...(setup && { plain_prompt_hash: hashOf(plain) }) };
  return { ...slot, record: { ...record, ...hashes }, conversation };
}

function withSetup(plain: Conversation, { entry: { item }, record }: Slot, setup: Setup): Conversation {
  const { system, descriptions } = setup;
  const described =
    item && descriptions ? conversationOf(withDescriptions(item, descriptions), record.condition, record) : plain;
  return system ? { ...described, system: `${system}\n\n${described.system}` } : described;
}

function select({ entries, families, limit }: Plan, condition: Condition): Entry[] {
  const asked = entries.filter(
    (entry) => isAsked(entry, condition) && (!families || families.some((family) => family === entry.family)),
  );
  if (limit === undefined) return asked;
  return suitesOf(asked).flatMap((suite) =>
    firstEntries(
      asked.filter((entry) => wholeOf(entry.suite) === suite),
      limit,
    ),
  );
}
