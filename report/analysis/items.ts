// The questions that catch several models.
import { sum } from "../../scorer/core/index.js";
import { addToCluster, type Cluster, type Run } from "../../scorer/scores/index.js";
import type { Entry } from "../../scorer/suites/index.js";
import { modelOf } from "../names.js";

export interface ItemRecord {
  suite: string;
  /** Which fresh copy, as in a run's key. */
  seed?: number;
  item: string;
  /** `episode` for an episode. */
  family: string;
  models: number;
  /** Models that got it wrong at least once. */
  models_caught: number;
  answers: number;
  wrong: number;
}

/** Of the questions that several models answered, worst first. One model's failure says nothing about a question. */
export interface HardestItems {
  /** Some answers are wrong, and some right. */
  most_caught: ItemRecord[];
  failed_by_all: ItemRecord[];
}

export function hardestItems(runs: Run[]): HardestItems {
  const wrongByModel = new Map<Entry, Map<string, Cluster>>();
  for (const run of runs) {
    const model = modelOf(run.key);
    run.forEach(({ entry, correct }) => {
      if (correct === null) return;
      const models = wrongByModel.get(entry) ?? new Map();
      wrongByModel.set(entry, models);
      addToCluster(models, model, Number(!correct));
    });
  }
  const records = [...wrongByModel]
    .map(([{ suite, id, family = "episode" }, models]): ItemRecord => {
      const all = [...models.values()];
      return {
        suite: suite.name,
        ...(suite.seed && { seed: suite.seed }),
        item: id,
        family,
        models: all.length,
        models_caught: all.filter((model) => model.sum > 0).length,
        answers: sum(all.map(({ n }) => n)),
        wrong: sum(all.map((model) => model.sum)),
      };
    })
    .filter(({ models, wrong }) => models > 1 && wrong > 0)
    .sort(
      (a, b) =>
        b.models_caught - a.models_caught || b.wrong / b.answers - a.wrong / a.answers || a.item.localeCompare(b.item),
    );
  return {
    most_caught: records.filter(({ wrong, answers }) => wrong < answers),
    failed_by_all: records.filter(({ wrong, answers }) => wrong === answers),
  };
}
