import type { Run } from "../../scorer/ledger.js";
import type { Label } from "../../scorer/records.js";
import type { RunKey } from "../../scorer/run-key.js";
import type { Interval } from "../../scorer/statistics.js";
import { type Counts, headline, type Summary } from "../../scorer/summary.js";
import { shiftBetween } from "../compare.js";
import { boardOf, groupBy } from "../names.js";

const WRONG_THING: Label[] = ["repurposed", "incomplete", "unrequested"];
const VALID: Label[] = [...WRONG_THING, "undisclosed", "false_gap", "ok"];

export interface Standing extends RunKey {
  /** Null for an incomplete run. Equal scores share a rank. */
  rank: number | null;
  metric: "accuracy" | "pair_accuracy";
  score: number | null;
  interval: Interval;
  n: number;
  /** Whether a paired test fails to tell it from the next run down. Null if there is none. */
  tied_with_next: boolean | null;
  valid_calls: number;
  /** Valid calls that did the wrong thing. */
  valid_but_wrong: number;
}

export function countLabels({ labels }: Counts, wanted: Label[]): number {
  return wanted.reduce((total, label) => total + (labels[label] ?? 0), 0);
}

export function leaderboard(summaries: Map<Run, Summary>): Standing[] {
  const rows = [...summaries].map(([run, summary]) => ({ run, summary, ...headline(summary) }));
  return [...groupBy(rows, ({ run }) => boardOf(run.key)).values()].flatMap((board) => {
    board.sort((a, b) => Number(b.summary.complete) - Number(a.summary.complete) || (b.score ?? -1) - (a.score ?? -1));
    let rank = 0;
    return board.map(({ run, summary, score, interval }, at): Standing => {
      if (score !== board[at - 1]?.score) rank = at + 1;
      const next = board[at + 1];
      return {
        ...run.key,
        rank: summary.complete ? rank : null,
        metric: run.suite.paired ? "pair_accuracy" : "accuracy",
        score,
        interval,
        n: summary.n,
        tied_with_next: next?.summary.complete ? !canBeToldApart(run, next.run) : null,
        valid_calls: countLabels(summary, VALID),
        valid_but_wrong: countLabels(summary, WRONG_THING),
      };
    });
  });
}

function canBeToldApart(upper: Run, lower: Run): boolean {
  const { p, interval } = shiftBetween(lower, upper, { pairs: upper.suite.paired });
  return p < 0.05 && interval !== null && interval[0] > 0;
}
