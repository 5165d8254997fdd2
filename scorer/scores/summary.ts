import type { Family } from "#types/suite-file";
import type { Condition, Label } from "../records/records.js";
import type { RunKey } from "../records/run-key.js";
import { askedEntries, isAsked } from "../suites/asked.js";
import type { Entry, Suite } from "../suites/suite.js";
import { type EpisodeFigures, episodeFigures } from "./episode-counts.js";
import type { Run } from "./ledger.js";
import { addToCluster, type Cluster, clusteredWilson, type Interval, wilson } from "./statistics.js";

export interface Counts {
  /** Answers scored. */
  n: number;
  correct: number;
  labels: Partial<Record<Label, number>>;
}

export interface Summary extends RunKey, Counts {
  suite_version: number;
  /** Null when nothing was scored. */
  accuracy: number | null;
  interval: Interval;
  /** Every question of the suite has an answer. */
  complete: boolean;
  /** Where the run set out to ask only some items: how many, and whether each of them has its answers. */
  subset?: { items: number; finished: boolean };
  /** Scored replies that ended at the cap on output tokens. */
  cut_off: number;
  errors: number;
  stale: number;
  missing: number;
  samples: number;
  families: Partial<Record<Family, Counts & { accuracy: number; interval: Interval }>>;
  /** In a suite of episodes, whose interval is clustered by world. */
  episodes?: EpisodeFigures;
  pairs?: number;
  pair_accuracy?: number | null;
  pair_interval?: Interval;
  /** In a suite that is scored by pairs, the answers to items without a twin. */
  unpaired?: { n: number; correct: number; accuracy: number };
}

/** Counts, with an interval on the distinct items: asking one again is not new evidence. */
class Tally {
  readonly counts: Counts = { n: 0, correct: 0, labels: {} };
  private items = 0;

  add(label: Label, correct: boolean, isNewItem: boolean): void {
    const { counts } = this;
    counts.n++;
    if (correct) counts.correct++;
    counts.labels[label] = (counts.labels[label] ?? 0) + 1;
    if (isNewItem) this.items++;
  }

  get rates(): { accuracy: number; interval: Interval } {
    const accuracy = this.counts.correct / this.counts.n;
    return { accuracy, interval: wilson(accuracy, this.items) };
  }
}

/** A condition that asks none of a suite's pairs leaves only its items to score. */
export function isScoredByPairs(suite: Suite, condition: Condition): boolean {
  return suite.paired && suite.entries.some((entry) => entry.twin && isAsked(entry, condition));
}

export function summarise(run: Run): Summary {
  const all = new Tally();
  const families = new Map<Family, Tally>();
  const samples = new Set<number>();
  const unpaired = { n: 0, correct: 0 };
  const unscored = { errors: 0, stale: 0 };
  /** Every item with an answer, and whether one of them is scored. */
  const touched = new Map<Entry, boolean>();
  const byPairs = isScoredByPairs(run.suite, run.key.condition);
  let cutOff = 0;
  run.forEach(({ entry, sample, label, correct, isCutOff }) => {
    samples.add(sample);
    const isNewItem = !touched.get(entry);
    if (isNewItem) touched.set(entry, correct !== null);
    if (correct === null) {
      unscored[label === "error" ? "errors" : "stale"]++;
      return;
    }
    all.add(label, correct, isNewItem);
    cutOff += Number(isCutOff);
    if (byPairs && !entry.twin) {
      unpaired.n++;
      unpaired.correct += Number(correct);
    }
    if (!entry.family) return;
    const family = families.get(entry.family) ?? new Tally();
    families.set(entry.family, family);
    family.add(label, correct, isNewItem);
  });
  const { n, correct, labels } = all.counts;
  const whole = askedEntries(run.suite, run.key.condition).length * (run.key.copies ?? 1);
  const items = Math.min(whole, Math.max(run.plannedItems, touched.size));
  const asked = items * samples.size;
  return {
    ...run.key,
    suite_version: run.suite.version,
    n,
    correct,
    ...(n > 0 ? all.rates : { accuracy: null, interval: [0, 1] }),
    ...(byPairs && pairScore(run)),
    ...(run.suite.level && episodeFigures(run)),
    ...(unpaired.n > 0 && { unpaired: { ...unpaired, accuracy: unpaired.correct / unpaired.n } }),
    complete: n === whole * samples.size,
    ...(items < whole && { subset: { items, finished: n === asked } }),
    ...unscored,
    missing: asked - n - unscored.errors - unscored.stale,
    cut_off: cutOff,
    samples: samples.size,
    labels,
    families: Object.fromEntries([...families].map(([family, tally]) => [family, { ...tally.counts, ...tally.rates }])),
  };
}

/** Whether the run has all the answers that it set out to get: the whole suite's, or its subset's. */
export function isFinished({ complete, subset }: Summary): boolean {
  return complete || subset?.finished === true;
}

/** Visits each pair with both twins scored, by its gap item. */
export function forEachPair(run: Run, visit: (gap: Entry, bothRight: boolean, sample: number) => void): void {
  run.forEach(({ entry, sample, correct }) => {
    if (!entry.hasGap || !entry.twin || correct === null) return;
    const control = run.answer(entry.twin, sample)?.correct ?? null;
    if (control !== null) visit(entry, correct && control, sample);
  });
}

function pairScore(run: Run): Pick<Summary, "pairs" | "pair_accuracy" | "pair_interval"> {
  const clusters = new Map<string, Cluster>();
  const distinct = new Set<Entry>();
  let [pairs, right] = [0, 0];
  forEachPair(run, (gap, bothRight) => {
    addToCluster(clusters, gap.cluster, Number(bothRight));
    distinct.add(gap);
    pairs++;
    right += Number(bothRight);
  });
  return {
    pairs,
    pair_accuracy: pairs > 0 ? right / pairs : null,
    pair_interval: clusteredWilson([...clusters.values()], distinct.size),
  };
}

/** The number that ranks a run: pair accuracy where the suite has it, else accuracy. */
export function headline(summary: Summary): { score: number | null; interval: Interval } {
  const { pair_accuracy, pair_interval, accuracy, interval } = summary;
  return pair_interval ? { score: pair_accuracy ?? null, interval: pair_interval } : { score: accuracy, interval };
}
