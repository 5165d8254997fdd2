// Who beats whom on a board, by a paired test of every two runs.
import type { Cluster } from "../../scorer/scores/index.js";
import { clearAmong, PairedTally } from "./paired.js";

/** `runs` has each run's samples of each question, best run first. Gives the places of the runs that each one beats. */
export function beaten(clusters: string[], runs: (Cluster | undefined)[][]): number[][] {
  const comparisons = runs.flatMap((better, upper) =>
    runs.slice(upper + 1).map((worse, at) => {
      const tally = new PairedTally();
      for (const [question, cluster] of clusters.entries()) tally.add(cluster, worse[question], better[question]);
      return { upper, lower: upper + 1 + at, doubt: tally.doubt };
    }),
  );
  const clear = clearAmong(comparisons).sort((a, b) => a.lower - b.lower);
  return runs.map((_, place) => clear.filter(({ upper }) => upper === place).map(({ lower }) => lower));
}
