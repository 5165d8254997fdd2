// Pairs runs that differ in one thing, on the questions that both answered.
import { InputError } from "../scorer/errors.js";
import type { Run } from "../scorer/ledger.js";
import type { Label } from "../scorer/records.js";
import { type RunKey, runId } from "../scorer/run-key.js";
import { addToCluster, type Cluster } from "../scorer/statistics.js";
import { suggest } from "../scorer/suggest.js";
import type { Entry, Family } from "../scorer/suite.js";
import { forEachPair } from "../scorer/summary.js";
import { conditionOf, contender, groupBy, styleOf, suiteOf } from "./names.js";
import { PairedTally, type Shift } from "./paired-statistics.js";

export interface Measure {
  family?: Family;
  /** Counts this label instead of right answers. */
  label?: Label;
  /** Counts twin pairs instead of items. */
  pairs?: boolean;
}

export interface Comparison extends Shift, Measure {
  from: string;
  to: string;
  by: "condition" | "mode" | "model" | "run";
  /** The same, for each two runs that were paired. */
  groups: (Shift & Record<"suite" | "group", string>)[];
}

interface Dimension {
  /** The parts of a run's key in which partners may differ. */
  parts: (keyof RunKey)[];
  side(key: RunKey): string | undefined;
  /** What partners share, in words. */
  group(key: RunKey): string;
}

const DIMENSIONS: Record<Comparison["by"], Dimension> = {
  condition: {
    parts: ["condition", "wording"],
    side: (key) => key.condition,
    group: (key) => `${contender(key)} / ${styleOf(key)}${key.wording ? ` / ${conditionOf(key)}` : ""}`,
  },
  mode: { parts: ["mode", "strict"], side: styleOf, group: (key) => `${contender(key)} / ${conditionOf(key)}` },
  model: { parts: ["model", "run"], side: contender, group: (key) => `${conditionOf(key)} / ${styleOf(key)}` },
  run: {
    parts: ["run"],
    side: (key) => key.run,
    group: (key) => `${key.model} / ${conditionOf(key)} / ${styleOf(key)}`,
  },
};

export function compare(runs: Run[], from: string, to: string, measure: Measure = {}): Comparison {
  const by = findDimension(runs, from, to);
  const { parts, side, group } = DIMENSIONS[by];
  const involved = runs.filter(({ key }) => side(key) === from || side(key) === to);
  const pooled = newTally(measure);
  const groups = [...groupBy(involved, ({ key }) => runId(key, ...parts)).values()].map((partners) => {
    const [before, after] = [from, to].map((name) => latestWording(partners.filter(({ key }) => side(key) === name)));
    const { key } = (before?.key.wording ? before : (after ?? before)) as Run;
    return { suite: suiteOf(key), group: group(key), ...shiftBetween(before, after, measure, pooled) };
  });
  const { shift } = pooled;
  if (shift.n === 0) {
    const problem = `no question was answered under both ${from} and ${to} (${shift.unpaired.from} and ${shift.unpaired.to} have no partner)`;
    throw new InputError(problem, "give runs that differ in nothing else, or loosen the filters");
  }
  return { from, to, by, ...measure, ...shift, groups };
}

/** Where a model answered a condition in two wordings, the condition's name stands for the later. */
function latestWording(runs: Run[]): Run | undefined {
  const age = ({ key }: Run): number => key.wording ?? Number.MAX_SAFE_INTEGER;
  return runs.toSorted((a, b) => age(b) - age(a))[0];
}

function findDimension(runs: Run[], from: string, to: string): Comparison["by"] {
  if (from === to)
    throw new InputError("--from and --to are the same", "name two conditions, two models, two runs or two modes");
  const dimensions = Object.keys(DIMENSIONS) as Comparison["by"][];
  const sides = dimensions.map((by) => runs.flatMap((run) => DIMENSIONS[by].side(run.key) ?? []));
  const found = dimensions.find((_, at) => sides[at]?.includes(from) && sides[at].includes(to));
  if (found) return found;
  const known = [...new Set(sides.flat())];
  const absent = [from, to].find((side) => !known.includes(side));
  if (absent === undefined)
    throw new InputError(
      `${from} and ${to} are not two of a kind`,
      "name two conditions, two models, two runs or two modes",
    );
  throw new InputError(
    `no run has the condition, model, name or mode "${absent}"`,
    suggest(absent, known, `use two of ${known.slice(0, 30).join(", ")}`),
  );
}

function newTally({ label }: Measure): PairedTally {
  return new PairedTally(label === undefined || label === "ok");
}

export function shiftBetween(
  before: Run | undefined,
  after: Run | undefined,
  measure: Measure,
  pooled?: PairedTally,
): Shift {
  const tally = newTally(measure);
  const [from, to] = [rates(before, measure), rates(after, measure)];
  const rate = (samples?: Cluster): number | undefined => samples && samples.sum / samples.n;
  for (const entry of new Set([...from.keys(), ...to.keys()])) {
    const cluster = `${entry.suite.name} ${entry.cluster}`;
    for (const each of [tally, pooled]) each?.add(cluster, rate(from.get(entry)), rate(to.get(entry)));
  }
  for (const { cutOff } of pooled ? [tally, pooled] : [tally]) {
    cutOff.from += countCutOff(before, measure);
    cutOff.to += countCutOff(after, measure);
  }
  return tally.shift;
}

function countCutOff(run: Run | undefined, { family }: Measure): number {
  let count = 0;
  run?.forEach(({ entry, correct, isCutOff }) => {
    if (isCutOff && correct !== null && (!family || entry.family === family)) count++;
  });
  return count;
}

/** A question's samples are averaged, since asking it again is not new evidence. */
export function rates(run: Run | undefined, { family, label, pairs }: Measure): Map<Entry, Cluster> {
  const samples = new Map<Entry, Cluster>();
  const add = (entry: Entry, hit: boolean): void => {
    if (!family || entry.family === family) addToCluster(samples, entry, Number(hit));
  };
  if (run && pairs) forEachPair(run, add);
  else {
    run?.forEach((outcome) => {
      if (outcome.correct !== null) add(outcome.entry, label ? outcome.label === label : outcome.correct);
    });
  }
  return samples;
}
