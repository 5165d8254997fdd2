import { headline, isFinished, type Ledger, type Summary, summarise } from "../scorer/scores/index.js";

/** The summary file that a task leaves for the download. */
export interface TaskResult {
  task: string;
  model: string;
  suite: string;
  suite_version: number;
  fingerprint: string;
  /** The score and half its interval's width. Null for an incomplete run, which gets no score. */
  leaderboard: [number, number] | null;
  runs: Summary[];
}

/** `isLimited`: the task set out to ask a part of its suite. */
export function resultOf(ledger: Ledger, isLimited = false): Pick<TaskResult, "leaderboard" | "runs"> {
  const runs = ledger.runs.map(summarise);
  const [run] = runs;
  const isAnswered = run && (isLimited ? isFinished(run) : run.complete);
  if (!isAnswered || runs.length > 1) return { leaderboard: null, runs };
  const {
    score,
    interval: [low, high],
  } = headline(run);
  return { leaderboard: [score as number, (high - low) / 2], runs };
}
