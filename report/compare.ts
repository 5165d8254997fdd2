// Pairs runs that differ in one thing, on the questions that both answered.

import type { Family } from "#types/suite-file";
import type { Label } from "#types/verdict";
import { InputError, suggest } from "../scorer/core/index.js";
import { type RunKey, runId } from "../scorer/records/index.js";
import { addToCluster, type Cluster, forEachPair, type Run, summarise } from "../scorer/scores/index.js";
import type { Entry } from "../scorer/suites/index.js";
import { counted } from "./format.js";
import { boardOf, conditionOf, groupBy, modelOf, styleOf, suiteOf } from "./names.js";
import { PairedTally, type Shift } from "./statistics/paired.js";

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
  by: "condition" | "mode" | "model" | "run" | "setup";
  /** The same, for each two runs that were paired. */
  groups: (Shift & Record<"suite" | "group", string>)[];
  /** The most samples of one question, in any run. */
  samples: number;
}

interface Dimension {
  /** The parts of a run's key in which partners may differ. */
  parts: (keyof RunKey)[];
  side(key: RunKey): string | undefined;
  /** What partners share, in words. */
  group(key: RunKey): string;
}

/** The setup of a run that was given no --system and no --tools. */
const PLAIN = "plain";
const TWO_OF_A_KIND = "name two conditions, two models, two runs, two modes or two setups";

const DIMENSIONS: Record<Comparison["by"], Dimension> = {
  condition: {
    parts: ["condition", "wording"],
    side: (key) => key.condition,
    group: (key) => `${modelOf(key)} / ${styleOf(key)}${key.wording ? ` / ${conditionOf(key)}` : ""}`,
  },
  mode: {
    parts: ["mode", "strict"],
    side: ({ mode, strict }) => styleOf({ mode, strict }),
    group: (key) => [modelOf(key), conditionOf(key), key.setup].filter(Boolean).join(" / "),
  },
  model: { parts: ["model", "run", "setup"], side: modelOf, group: (key) => `${conditionOf(key)} / ${styleOf(key)}` },
  run: {
    parts: ["run", "setup"],
    side: (key) => key.run,
    group: (key) => `${key.model} / ${conditionOf(key)} / ${styleOf(key)}`,
  },
  setup: {
    parts: ["setup"],
    side: (key) => key.setup ?? PLAIN,
    group: (key) => `${modelOf(key)} / ${conditionOf(key)} / ${styleOf(key)}`,
  },
};

/** Two runs that differ only in what is compared. One may be missing. */
export interface Pairing {
  suite: string;
  group: string;
  before: Run | undefined;
  after: Run | undefined;
}

export interface Sides extends Pick<Comparison, "from" | "to" | "by"> {
  pairings: Pairing[];
}

export function pairRuns(runs: Run[], from: string, to: string): Sides {
  const by = findDimension(runs, from, to);
  const { parts, side, group } = DIMENSIONS[by];
  const involved = runs.filter(({ key }) => side(key) === from || side(key) === to);
  const sidesOf = (partners: Run[]): Run[][] =>
    [from, to].map((name) => partners.filter(({ key }) => side(key) === name));
  const pairings = [...groupBy(involved, ({ key }) => runId(key, ...parts)).values()]
    .flatMap((partners) => {
      // Where one name has several setups, only like can be paired with like.
      const isAmbiguous = sidesOf(partners).some((named) => new Set(named.map(setupOf)).size > 1);
      return isAmbiguous ? [...groupBy(partners, setupOf).values()] : [partners];
    })
    .map((partners): Pairing => {
      const [before, after] = sidesOf(partners).map(latestWording);
      const { key } = (before?.key.wording ? before : (after ?? before)) as Run;
      const isAcrossSetups = before && after && setupOf(before) !== setupOf(after);
      const name = isAcrossSetups
        ? `${group({ ...key, setup: undefined })} / ${setupOf(before)} to ${setupOf(after)}`
        : group(key);
      return { suite: suiteOf(key), group: name, before, after };
    });
  return { from, to, by, pairings };
}

function setupOf({ key }: Run): string {
  return key.setup ?? PLAIN;
}

export function compare(runs: Run[], from: string, to: string, measure: Measure = {}): Comparison {
  return compareSides(pairRuns(runs, from, to), measure);
}

/** `measureOf` lets each pairing count what its own suite is scored by. */
export function compareSides(
  { pairings, ...sides }: Sides,
  measure: Measure,
  measureOf = (_pairing: Pairing): Measure => measure,
): Comparison {
  for (const { before, after } of pairings) if (before && after) [before, after].forEach(refuseStale);
  const pooled = newTally(measure);
  const groups = pairings.map((pairing) => {
    const { suite, group, before, after } = pairing;
    return { suite, group, ...shiftBetween(before, after, measureOf(pairing), pooled) };
  });
  const { shift } = pooled;
  if (shift.n === 0) {
    const problem = `no question was answered under both ${sides.from} and ${sides.to} (${shift.unpaired.from} and ${shift.unpaired.to} have no partner)`;
    throw new InputError(problem, "give runs that differ in nothing else, or loosen the filters");
  }
  const samples = Math.max(
    ...pairings.flatMap(({ before, after }) => [before, after].map((run) => (run ? summarise(run).samples : 0))),
  );
  return { ...sides, ...measure, ...shift, samples, groups };
}

/** The questions that changed are the likeliest to have moved, so a figure for the rest would mislead. */
function refuseStale(run: Run): void {
  const ids = new Set<string>();
  run.forEach(({ entry, label }) => {
    if (label === "stale") ids.add(entry.id);
  });
  if (ids.size === 0) return;
  throw new InputError(
    `${modelOf(run.key)} on ${boardOf(run.key)} answered ${counted(ids.size, "question")} that the suite has since changed, such as ${[...ids][0]}`,
    "ask again, or leave that run out; to try other descriptions, keep the suite as it was and use run --tools",
  );
}

/** Where a model answered a condition in two wordings, the condition's name stands for the later. */
function latestWording(runs: Run[]): Run | undefined {
  const age = ({ key }: Run): number => key.wording ?? Number.MAX_SAFE_INTEGER;
  return runs.toSorted((a, b) => age(b) - age(a))[0];
}

function findDimension(runs: Run[], from: string, to: string): Comparison["by"] {
  if (from === to) throw new InputError("--from and --to are the same", TWO_OF_A_KIND);
  const dimensions = Object.keys(DIMENSIONS) as Comparison["by"][];
  const sides = dimensions.map((by) => runs.flatMap((run) => DIMENSIONS[by].side(run.key) ?? []));
  const found = dimensions.find((_, at) => sides[at]?.includes(from) && sides[at].includes(to));
  if (found) return found;
  const known = [...new Set(sides.flat())];
  const absent = [from, to].find((side) => !known.includes(side));
  if (absent === undefined) throw new InputError(`${from} and ${to} are not two of a kind`, TWO_OF_A_KIND);
  throw new InputError(
    `no run has the condition, model, name, mode or setup "${absent}"`,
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
  for (const entry of new Set([...from.keys(), ...to.keys()])) {
    const cluster = `${entry.suite.name} ${entry.cluster}`;
    for (const each of [tally, pooled]) each?.add(cluster, from.get(entry), to.get(entry));
  }
  for (const each of pooled ? [tally, pooled] : [tally]) {
    each.cutOff.from += countCutOff(before, measure);
    each.cutOff.to += countCutOff(after, measure);
    each.hasCopies ||= Boolean(before?.key.copies && after?.key.copies);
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

/** Each question's samples, and how many of them count. */
export function rates(run: Run | undefined, { family, label, pairs }: Measure): Map<Entry, Cluster> {
  const samples = new Map<Entry, Cluster>();
  const add = (entry: Entry, hit: boolean): void => {
    if (!family || entry.family === family) addToCluster(samples, entry, Number(hit));
  };
  if (run && pairs) forEachPair(run, add);
  else {
    run?.forEach((answer) => {
      if (answer.correct !== null) add(answer.entry, label ? answer.label === label : answer.correct);
    });
  }
  return samples;
}
