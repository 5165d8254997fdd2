import type { Run } from "../../scorer/ledger.js";
import type { Label } from "../../scorer/records.js";
import type { RunKey } from "../../scorer/run-key.js";
import type { Interval } from "../../scorer/statistics.js";
import { type Counts, headline, type Summary } from "../../scorer/summary.js";
import { shiftBetween } from "../compare.js";
import { type Board, boards } from "./boards.js";

const WRONG_THING: Label[] = ["repurposed", "incomplete", "unrequested"];
const VALID: Label[] = [...WRONG_THING, "undisclosed", "false_gap", "ok"];

export interface Standing extends RunKey {
  /** Runs are ranked within a board. */
  board: string;
  /** How many items the board ranks on, where that is not all of them. */
  subset_items?: number;
  /** Null for an incomplete run. Equal scores share a rank. */
  rank: number | null;
  metric: "accuracy" | "pair_accuracy";
  score: number | null;
  interval: Interval;
  n: number;
  cut_off: number;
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
  const byScore = (runs: Run[]): Row[] =>
    runs
      .map((run) => ({ run, summary: summaries.get(run) as Summary }))
      .map((row) => ({ ...row, ...headline(row.summary) }))
      .sort((a, b) => (b.score ?? -1) - (a.score ?? -1));
  return boards(summaries).flatMap((board) => {
    const ranked = byScore(board.ranked);
    let rank = 0;
    const standings = ranked.map((row, at) => {
      if (row.score !== ranked[at - 1]?.score) rank = at + 1;
      const next = ranked[at + 1];
      return standingOf(board, row, rank, next ? !canBeToldApart(row, next) : null);
    });
    return [...standings, ...byScore(board.unranked).map((row) => standingOf(board, row, null, null))];
  });
}

interface Row extends ReturnType<typeof headline> {
  run: Run;
  summary: Summary;
}

function standingOf(board: Board, row: Row, rank: number | null, tied_with_next: boolean | null): Standing {
  const { run, summary, score, interval } = row;
  return {
    ...run.key,
    board: board.name,
    ...(board.subsetItems && { subset_items: board.subsetItems }),
    rank,
    metric: summary.pair_interval ? "pair_accuracy" : "accuracy",
    score,
    interval,
    n: summary.n,
    cut_off: summary.cut_off,
    tied_with_next,
    valid_calls: countLabels(summary, VALID),
    valid_but_wrong: countLabels(summary, WRONG_THING),
  };
}

function canBeToldApart(upper: Row, lower: Row): boolean {
  const { p, interval } = shiftBetween(lower.run, upper.run, { pairs: upper.summary.pair_interval !== undefined });
  return p < 0.05 && interval !== null && interval[0] > 0;
}
