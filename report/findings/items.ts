// Findings about single items, across runs and across samples.

import type { RunKey } from "../../scorer/records/run-key.js";
import type { Run } from "../../scorer/scores/ledger.js";
import { addToCluster, type Cluster } from "../../scorer/scores/statistics.js";
import { askedEntries } from "../../scorer/suites/conditions.js";
import type { Entry } from "../../scorer/suites/suite.js";
import { contender, groupBy } from "../names.js";

export interface ItemRecord {
  suite: string;
  item: string;
  /** `episode` for an episode. */
  family: string;
  models: number;
  /** Models that got it wrong at least once. */
  models_caught: number;
  answers: number;
  wrong: number;
}

export interface HardestItems {
  /** The worst of each suite, apart from those that every model fails. */
  most_caught: ItemRecord[];
  failed_by_all: ItemRecord[];
}

const MOST_LISTED = 10;

export function firstOfEachSuite(records: ItemRecord[]): ItemRecord[] {
  return [...groupBy(records, ({ suite }) => suite).values()].flatMap((group) => group.slice(0, MOST_LISTED));
}

export function hardestItems(runs: Run[]): HardestItems {
  const wrongByModel = new Map<Entry, Map<string, Cluster>>();
  for (const run of runs) {
    const model = contender(run.key);
    run.forEach(({ entry, correct }) => {
      if (correct === null) return;
      const models = wrongByModel.get(entry) ?? new Map();
      wrongByModel.set(entry, models);
      addToCluster(models, model, Number(!correct));
    });
  }
  const records = [...wrongByModel].map(([{ suite, id, family = "episode" }, models]): ItemRecord => {
    const all = [...models.values()];
    return {
      suite: suite.name,
      item: id,
      family,
      models: all.length,
      models_caught: all.filter(({ sum }) => sum > 0).length,
      answers: all.reduce((total, { n }) => total + n, 0),
      wrong: all.reduce((total, { sum }) => total + sum, 0),
    };
  });
  records.sort(
    (a, b) =>
      b.models_caught - a.models_caught || b.wrong / b.answers - a.wrong / a.answers || a.item.localeCompare(b.item),
  );
  // One model's failure says nothing about the item.
  const isFailedByAll = ({ models, wrong, answers }: ItemRecord): boolean => models > 1 && wrong === answers;
  return {
    most_caught: firstOfEachSuite(records.filter((record) => record.wrong > 0 && !isFailedByAll(record))),
    failed_by_all: records.filter(isFailedByAll),
  };
}

export interface Consistency extends RunKey {
  samples: number;
  /** Items with an answer in every sample. */
  items: number;
  always_right: number;
}

export function consistency(run: Run, samples: number): Consistency {
  const right = new Map<Entry, Cluster>();
  run.forEach(({ entry, correct }) => {
    if (correct !== null) addToCluster(right, entry, Number(correct));
  });
  const whole = askedEntries(run.suite, run.key.condition)
    .flatMap((entry) => right.get(entry) ?? [])
    .filter(({ n }) => n === samples);
  return { ...run.key, samples, items: whole.length, always_right: whole.filter(({ sum }) => sum === samples).length };
}
