// Which runs can be ranked against each other: those that answered the very same questions.
import { headline, type Run, type Summary } from "../../scorer/scores/index.js";
import { boardOf, groupBy } from "../names.js";

export interface Board {
  name: string;
  /** How many items it ranks on, where that is not all of them. */
  subsetItems?: number;
  ranked: Run[];
  /** Runs that cannot be ranked are listed under the whole suite's board. */
  unranked: Run[];
}

export function boards(summaries: Map<Run, Summary>): Board[] {
  const summaryOf = (run: Run): Summary => summaries.get(run) as Summary;
  return [...groupBy(summaries.keys(), ({ key }) => boardOf(key))].flatMap(([name, runs]) => {
    const whole = runs.filter((run) => summaryOf(run).complete);
    const candidates = runs.filter((run) => mayBeSubset(run, summaryOf(run)));
    // A run that does not say what it set out to ask may just have been interrupted. An exact match is no accident.
    const subsets = [...groupBy(candidates, (run) => answeredItems(run).join()).values()].filter(
      (group) => group.length > 1 || group.every((run) => summaryOf(run).missing === 0),
    );
    const ranked = new Set([whole, ...subsets].flat());
    const main = { name, ranked: whole, unranked: runs.filter((run) => !ranked.has(run)) };
    const taken = new Map<string, number>();
    const others = subsets.map((group): Board => {
      const subsetItems = answeredItems(group[0] as Run).length;
      const isLeftOver = group.every((run) => summaryOf(run).stale > 0);
      const label = `${name} / subset of ${subsetItems} items${isLeftOver ? " that are not stale" : ""}`;
      const count = (taken.get(label) ?? 0) + 1;
      taken.set(label, count);
      return { name: count > 1 ? `${label} (${count})` : label, subsetItems, ranked: group, unranked: [] };
    });
    return [main, ...others].filter((board) => board.ranked.length + board.unranked.length > 0);
  });
}

/** Part of the suite, with a score, no error, and every sample of each item in it. */
function mayBeSubset(run: Run, summary: Summary): boolean {
  const { complete, errors, subset, missing, n, samples } = summary;
  const wasInterrupted = subset !== undefined && missing > 0;
  if (complete || errors > 0 || wasInterrupted || headline(summary).score === null) return false;
  return n === answeredItems(run).length * samples;
}

function answeredItems(run: Run): number[] {
  const places = new Set<number>();
  run.forEach(({ entry, correct }) => {
    if (correct !== null) places.add(run.slotOf(entry, 0));
  });
  return [...places].sort((a, b) => a - b);
}
