// Who beats whom on a board, by a paired test of every two runs.
import type { Run } from "../../scorer/scores/ledger.js";
import { isScoredByPairs } from "../../scorer/scores/summary.js";
import { rates } from "../compare.js";
import { PairedTally, type Shift } from "../paired-statistics.js";

/** Whether both tests say that a shift is more than noise. */
export function isClear({ p, interval }: Shift): boolean {
  return p < 0.05 && interval !== null && (interval[0] > 0 || interval[1] < 0);
}

/** For each run, best first, the runs after it that it is clearly better than. All have answered the same questions. */
export function beaten(runs: Run[]): Run[][] {
  const measured = runs.map((run) => rates(run, { pairs: isScoredByPairs(run.suite, run.key.condition) }));
  const questions = [...(measured[0]?.keys() ?? [])];
  const scores = measured.map((samples) =>
    questions.map((entry) => samples.get(entry)).map((right) => right && right.sum / right.n),
  );
  const beats = (upper: number, lower: number): boolean => {
    const tally = new PairedTally(true);
    for (const [at, { cluster }] of questions.entries()) tally.add(cluster, scores[lower]?.[at], scores[upper]?.[at]);
    const { shift } = tally;
    return isClear(shift) && (shift.difference ?? 0) > 0;
  };
  return runs.map((_, upper) => runs.filter((_, lower) => lower > upper && beats(upper, lower)));
}
