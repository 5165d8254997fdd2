// `compare --max-drop`: whether a change made the score worse, and on which items.
import { byName } from "../scorer/core/index.js";
import { headline, isFinished, isScoredByPairs, type Run, summarise } from "../scorer/scores/index.js";
import type { Entry } from "../scorer/suites/index.js";
import {
  type Comparison,
  compareSides,
  type Measure,
  type Pairing,
  rates,
  type Sides,
  shiftBetween,
} from "./compare.js";
import { counted, percent } from "./format.js";

export interface Flip {
  group: string;
  item: string;
  /** Which fresh copy the item is of. */
  seed?: number;
  /** The item's tool, or the episode's world. */
  cluster: string;
  change: "worsened" | "improved";
  /** The labels of its samples. */
  from: string;
  to: string;
}

export interface Gated {
  /** Absent unless both sides are whole, since a figure for a part would mislead. */
  comparison?: Comparison & { flipped: Flip[] };
  failures: string[];
}

/** A drop of just the allowed size passes, however it was rounded. */
const ROUNDING = 1e-9;

/** Each pairing meets the bar on its own, so that one model's or condition's gain cannot hide another's loss. */
export function gateDrop(sides: Sides, maxDrop: number): Gated {
  const { pairings } = sides;
  const failuresBy = (reasons: (pairing: Pairing) => string[]): string[] =>
    pairings.flatMap((pairing) => reasons(pairing).map((reason) => `${pairing.suite} / ${pairing.group}: ${reason}.`));
  const unfit = failuresBy((pairing) => whyUnfit(pairing, sides));
  if (unfit.length > 0) return { failures: unfit };
  const pairs = pairings.every((pairing) => ownMeasure(pairing).pairs);
  const flipped = pairings.flatMap(flips).sort((a, b) => byName(b.change, a.change) || byName(a.item, b.item));
  return {
    comparison: { ...compareSides(sides, { pairs }, ownMeasure), flipped },
    failures: failuresBy((pairing) => drops(pairing, maxDrop)),
  };
}

function ownMeasure({ before, after }: Pairing): Measure {
  return { pairs: [before, after].every((run) => run && isScoredByPairs(run.suite, run.key.condition)) };
}

function whyUnfit({ before, after }: Pairing, { from, to }: Sides): string[] {
  if (!before || !after) return [`${before ? to : from} has no such run`];
  const summaries = [summarise(before), summarise(after)];
  const reasons = summaries.flatMap((summary, at) => {
    const { missing, errors, stale } = summary;
    const side = at === 0 ? from : to;
    if (stale > 0) return `${side} answered ${counted(stale, "question")} that the suite has since changed`;
    if (!isFinished(summary)) return `${side} is incomplete, with ${missing} missing and ${counted(errors, "error")}`;
    return headline(summary).score === null ? `${side} has no whole pair to score` : [];
  });
  if (reasons.length > 0 || summaries.every(({ complete }) => complete)) return reasons;
  const { unpaired } = shiftBetween(before, after, {});
  return unpaired.from + unpaired.to > 0 ? [`${from} and ${to} were asked different items`] : [];
}

/** As with --min-score, the items without a twin meet the bar apart from the pairs. */
function drops(pairing: Pairing, maxDrop: number): string[] {
  const measure = ownMeasure(pairing);
  const drop = (what: string, questions: Moved[]): string[] => {
    const mean = (side: "from" | "to"): number =>
      questions.reduce((sum, each) => sum + each[side], 0) / questions.length;
    if (questions.length === 0 || mean("from") - mean("to") <= maxDrop + ROUNDING) return [];
    const allowed = `${(maxDrop * 100).toFixed(1)} points`;
    return [`${what} fell from ${percent(mean("from"))} to ${percent(mean("to"))}, which is more than ${allowed}`];
  };
  const items = moves(pairing, {});
  if (!measure.pairs) return drop("the score", items);
  const single = items.filter(({ entry }) => !entry.twin);
  return [...drop("pair accuracy", moves(pairing, measure)), ...drop("accuracy on the items without a twin", single)];
}

interface Moved {
  entry: Entry;
  from: number;
  to: number;
}

/** The rates of each question that both sides answered. */
function moves({ before, after }: Pairing, measure: Measure): Moved[] {
  const later = rates(after, measure);
  return [...rates(before, measure)].flatMap(([entry, from]) => {
    const to = later.get(entry);
    return to ? { entry, from: from.sum / from.n, to: to.sum / to.n } : [];
  });
}

function flips(pairing: Pairing): Flip[] {
  const [before, after] = [labelsOf(pairing.before), labelsOf(pairing.after)];
  return moves(pairing, {})
    .filter(({ from, to }) => from !== to)
    .map(({ entry, from, to }) => ({
      group: pairing.group,
      item: entry.id,
      seed: entry.suite.seed,
      cluster: entry.cluster,
      change: to < from ? "worsened" : "improved",
      from: [...(before.get(entry) ?? [])].join(", "),
      to: [...(after.get(entry) ?? [])].join(", "),
    }));
}

function labelsOf(run: Run | undefined): Map<Entry, Set<string>> {
  const labels = new Map<Entry, Set<string>>();
  run?.forEach(({ entry, label }) => {
    labels.set(entry, (labels.get(entry) ?? new Set<string>()).add(label));
  });
  return labels;
}
