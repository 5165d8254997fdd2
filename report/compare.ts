// Pairs runs that differ in one thing, on the questions that both answered.
import { InputError } from "../scorer/errors.js";
import type { Run } from "../scorer/ledger.js";
import type { Label } from "../scorer/records.js";
import type { RunKey } from "../scorer/run-key.js";
import { addToCluster, type Cluster } from "../scorer/statistics.js";
import { suggest } from "../scorer/suggest.js";
import type { Entry, Family } from "../scorer/suite.js";
import { forEachPair } from "../scorer/summary.js";
import { contender, groupBy, styleOf } from "./names.js";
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
  by: keyof typeof SIDES;
  /** The same, for each two runs that were paired. */
  groups: (Shift & Record<"suite" | "group", string>)[];
}

/** For each thing that can be compared: a run's side, and what two runs must share to be partners. */
const SIDES = {
  condition: (key: RunKey) => [key.condition, `${contender(key)} / ${styleOf(key)}`],
  mode: (key: RunKey) => [styleOf(key), `${contender(key)} / ${key.condition}`],
  model: (key: RunKey) => [contender(key), `${key.condition} / ${styleOf(key)}`],
  run: (key: RunKey) => [key.run, `${key.model} / ${key.condition} / ${styleOf(key)}`],
};

export function compare(runs: Run[], from: string, to: string, measure: Measure = {}): Comparison {
  const by = findDimension(runs, from, to);
  const sideOf = (run: Run): string | undefined => SIDES[by](run.key)[0];
  const involved = runs.filter((run) => sideOf(run) === from || sideOf(run) === to);
  const pooled = newTally(measure);
  const groups = [...groupBy(involved, (run) => `${run.key.suite} ${SIDES[by](run.key)[1]}`).values()].map(
    (partners) => {
      const [before, after] = [from, to].map((side) => partners.find((run) => sideOf(run) === side));
      const { key } = partners[0] as Run;
      return { suite: key.suite, group: SIDES[by](key)[1] as string, ...shiftBetween(before, after, measure, pooled) };
    },
  );
  const { shift } = pooled;
  if (shift.n === 0) {
    const problem = `no question was answered under both ${from} and ${to} (${shift.unpaired.from} and ${shift.unpaired.to} have no partner)`;
    throw new InputError(problem, "give runs that differ in nothing else, or loosen the filters");
  }
  return { from, to, by, ...measure, ...shift, groups };
}

function findDimension(runs: Run[], from: string, to: string): Comparison["by"] {
  if (from === to)
    throw new InputError("--from and --to are the same", "name two conditions, two models, two runs or two modes");
  const dimensions = Object.keys(SIDES) as Comparison["by"][];
  const sides = dimensions.map((by) => runs.flatMap((run) => SIDES[by](run.key)[0] ?? []));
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
    const tool = `${entry.suite.name} ${entry.item.tool.name}`;
    for (const each of [tally, pooled]) each?.add(tool, rate(from.get(entry)), rate(to.get(entry)));
  }
  return tally.shift;
}

/** A question's samples are averaged, since asking it again is not new evidence. */
function rates(run: Run | undefined, { family, label, pairs }: Measure): Map<Entry, Cluster> {
  const samples = new Map<Entry, Cluster>();
  const add = (entry: Entry, hit: boolean): void => {
    if (!family || entry.item.family === family) addToCluster(samples, entry, Number(hit));
  };
  if (run && pairs) forEachPair(run, add);
  else {
    run?.forEach((outcome) => {
      if (outcome.correct !== null) add(outcome.entry, label ? outcome.label === label : outcome.correct);
    });
  }
  return samples;
}
