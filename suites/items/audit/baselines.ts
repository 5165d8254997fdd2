import type { Condition } from "#types/verdict";
import { CONDITIONS } from "../../../scorer/core/index.js";
import type { ItemEntry, ItemSuite } from "../../../scorer/items/index.js";
import { askedEntries, scoreGeneration } from "../../../scorer/suites/index.js";
import type { Strategy } from "./strategies.js";

export interface Baseline {
  strategy: string;
  /** The suite's score: pair accuracy where it is scored by pairs. Null where the strategy or the suite does not apply. */
  scores: Record<Condition, number | null>;
}

export function baselines(suite: ItemSuite, strategies: Strategy[]): Baseline[] {
  const applicable = strategies.filter(({ needs }) => !needs || suite.entries.some(needs));
  return applicable.map((strategy) => {
    const scores = CONDITIONS.map((condition) => [condition, expectedScore(suite, strategy, condition)]);
    return { strategy: strategy.name, scores: Object.fromEntries(scores) };
  });
}

/** Worked out rather than drawn, so that a coin toss needs no seed. */
function expectedScore(
  suite: ItemSuite,
  { name, replies, appliesUnder }: Strategy,
  condition: Condition,
): number | null {
  if (appliesUnder?.(condition) === false) return null;
  const chance = (entry: ItemEntry): number => {
    const records = replies.map((reply) => ({ model: name, item: entry.item.id, condition, reply: reply(entry) }));
    return records.filter((record) => scoreGeneration(entry, record).judgement.correct).length / records.length;
  };
  const asked = askedEntries(suite, condition);
  const chances = suite.paired
    ? asked.flatMap((entry) => (entry.item.twin_of && entry.twin ? [chance(entry) * chance(entry.twin)] : []))
    : asked.map(chance);
  return chances.length > 0 ? chances.reduce((sum, each) => sum + each) / chances.length : null;
}
