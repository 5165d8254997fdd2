import type { Label } from "../../scorer/records/records.js";
import type { RunKey } from "../../scorer/records/run-key.js";
import type { EpisodeFigures } from "../../scorer/scores/episode-figures.js";
import type { Run } from "../../scorer/scores/ledger.js";
import type { Interval } from "../../scorer/scores/statistics.js";
import { type Counts, headline, type Summary } from "../../scorer/scores/summary.js";
import { contender } from "../names.js";
import { beaten } from "./beaten.js";
import type { Board } from "./boards.js";
import { VALID, WRONG_THING } from "./valid-calls.js";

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
  /** The runs below it that the same test tells it from. */
  beats: string[];
  /** Absent for episodes, which are not judged call by call. */
  valid_calls?: number;
  /** Valid calls that did the wrong thing. */
  valid_but_wrong?: number;
  episodes?: EpisodeFigures;
}

export function countLabels({ labels }: Counts, wanted: Label[]): number {
  return wanted.reduce((total, label) => total + (labels[label] ?? 0), 0);
}

export function leaderboard(boards: Board[], summaries: Map<Run, Summary>): Standing[] {
  const byScore = (runs: Run[]): Row[] =>
    runs
      .map((run) => ({ run, summary: summaries.get(run) as Summary }))
      .map((row) => ({ ...row, ...headline(row.summary) }))
      .sort((a, b) => (b.score ?? -1) - (a.score ?? -1));
  return boards.flatMap((board) => {
    const ranked = byScore(board.ranked);
    const below = beaten(ranked.map(({ run }) => run));
    let rank = 0;
    const standings = ranked.map((row, at) => {
      if (row.score !== ranked[at - 1]?.score) rank = at + 1;
      const next = ranked[at + 1];
      const beats = below[at] as Run[];
      return {
        ...standingOf(board, row),
        rank,
        tied_with_next: next ? !beats.includes(next.run) : null,
        beats: beats.map(({ key }) => contender(key)),
      };
    });
    return [...standings, ...byScore(board.unranked).map((row) => standingOf(board, row))];
  });
}

interface Row extends ReturnType<typeof headline> {
  run: Run;
  summary: Summary;
}

function standingOf(board: Board, { run, summary, score, interval }: Row): Standing {
  return {
    ...run.key,
    board: board.name,
    ...(board.subsetItems && { subset_items: board.subsetItems }),
    rank: null,
    metric: summary.pair_interval ? "pair_accuracy" : "accuracy",
    score,
    interval,
    n: summary.n,
    cut_off: summary.cut_off,
    tied_with_next: null,
    beats: [],
    ...(summary.episodes
      ? { episodes: summary.episodes }
      : { valid_calls: countLabels(summary, VALID), valid_but_wrong: countLabels(summary, WRONG_THING) }),
  };
}
