import type { Cause, Label } from "#types/verdict";
import { sum } from "../../scorer/core/index.js";
import type { RunKey } from "../../scorer/records/index.js";
import {
  type Counts,
  type EpisodeFigures,
  headline,
  type Interval,
  isScoredByPairs,
  type Run,
  type Summary,
} from "../../scorer/scores/index.js";
import { rates } from "../compare.js";
import { modelOf } from "../names.js";
import { beaten } from "../statistics/beaten.js";
import { passRate } from "../statistics/reliability.js";
import type { Board } from "./boards.js";
import { type Tails, tailsOf } from "./tails.js";
import type { PerAnswer } from "./usage.js";
import { VALID, WRONG_THING } from "./valid-calls.js";

/** What only a run's records show. */
export interface Details {
  /** How many answers had each label, of the wrong ones alone. */
  failures: Partial<Record<Label, number>>;
  /** How many episodes had a finding with each cause. */
  causes: Partial<Record<Cause, number>>;
  per_answer: PerAnswer;
}

type Extent = Pick<Summary, "suite_version" | "n" | "samples" | "errors" | "stale" | "missing" | "cut_off">;

export interface Standing extends RunKey, Extent, Details, Partial<Tails> {
  /** Runs are ranked within a board. */
  board: string;
  /** How many items the board ranks on, where that is not all of them. */
  subset_items?: number;
  /** Null for an incomplete run. Equal scores share a rank. */
  rank: number | null;
  metric: "accuracy" | "pair_accuracy";
  score: number | null;
  interval: Interval;
  /** Whether a paired test fails to tell it from the next run down. Null if there is none. */
  tied_with_next: boolean | null;
  /** The runs below it that the same test tells it from. */
  beats: string[];
  /** For a ranked run with several samples: pass^k in the score's unit, at the fewest samples of such a run. */
  reliability?: ReturnType<typeof passRate>;
  /** Absent for episodes, which are not judged call by call. */
  valid_calls?: number;
  /** Valid calls that did the wrong thing. */
  valid_but_wrong?: number;
  episodes?: EpisodeFigures;
}

export function countLabels({ labels }: Counts, wanted: Label[]): number {
  return sum(wanted.map((label) => labels[label] ?? 0));
}

export function standingsOf(board: Board, summaries: Map<Run, Summary>, detailsOf: (run: Run) => Details): Standing[] {
  const byScore = (runs: Run[]): { run: Run; standing: Standing }[] =>
    runs
      .map((run) => ({ run, standing: { ...unranked(board, run, summaries.get(run) as Summary), ...detailsOf(run) } }))
      .sort((a, b) => (b.standing.score ?? -1) - (a.standing.score ?? -1));
  const rows = byScore(board.ranked);
  const ranked = rows.map(({ standing }) => standing);
  const measured = rows.map(({ run }) => rates(run, { pairs: isScoredByPairs(run.suite, run.key.condition) }));
  const questions = [...(measured[0]?.keys() ?? [])];
  const below = beaten(
    questions.map(({ cluster }) => cluster),
    measured.map((samples) => questions.map((entry) => samples.get(entry))),
  );
  const k = Math.min(...ranked.map(({ samples }) => samples).filter((samples) => samples > 1));
  return [
    ...ranked.map((standing, at) => ({
      ...standing,
      rank: ranked.findIndex(({ score }) => score === standing.score) + 1,
      tied_with_next: at + 1 < ranked.length ? !below[at]?.includes(at + 1) : null,
      beats: ranked.filter((_, place) => below[at]?.includes(place)).map(modelOf),
      ...(standing.samples > 1 && { reliability: passRate(measured[at] ?? new Map(), k) }),
    })),
    ...byScore(board.unranked).map(({ standing }) => standing),
  ];
}

function unranked(board: Board, { key }: Run, summary: Summary): Omit<Standing, keyof Details> {
  const { suite_version, n, samples, errors, stale, missing, cut_off, episodes } = summary;
  return {
    ...key,
    suite_version,
    board: board.name,
    ...(board.subsetItems && { subset_items: board.subsetItems }),
    rank: null,
    metric: summary.pair_interval ? "pair_accuracy" : "accuracy",
    ...headline(summary),
    ...{ n, samples, errors, stale, missing, cut_off },
    tied_with_next: null,
    beats: [],
    ...(episodes
      ? { ...tailsOf(summary), episodes }
      : { valid_calls: countLabels(summary, VALID), valid_but_wrong: countLabels(summary, WRONG_THING) }),
  };
}
