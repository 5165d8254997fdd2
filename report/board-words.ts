// A board and its standings, in words that need no glossary.
import type { Condition } from "#types/verdict";
import type { Standings } from "./analysis/board-order.js";
import type { Standing } from "./analysis/leaderboard.js";
import { counted } from "./format.js";
import { copiesOf, modelOf } from "./names.js";

const SUITE_TITLES = new Map([
  ["episodes-1", "Small jobs"],
  ["episodes-2", "Medium jobs"],
  ["episodes-3", "Large jobs"],
  ["hard", "Tempting calls"],
  ["classic", "Single calls"],
]);

const CONDITION_WORDS: Record<Condition, string> = {
  neutral: "made to call",
  instructed: "told to invent no parameter",
  may_decline: "free to decline",
  must_disclose: "told to say what is left undone",
};

export const suiteTitle = (suite: string): string => SUITE_TITLES.get(suite) ?? suite;
export const suitePlace = (suite: string): number => [...SUITE_TITLES.keys()].indexOf(suite);

export const rankedOf = (standings: Standing[]): Standing[] => standings.filter(({ rank }) => rank !== null);

/** As in "1 sample", or "1 to 5 samples" where the runs differ. */
export function samplesOf(standings: Standing[]): string {
  const counts = standings.map(({ samples }) => samples);
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  return `${least < most ? `${least} to ` : ""}${counted(most, "sample")}`;
}

/** The board's name, with all that a reader needs to repeat it but the seed. */
export function captionOf(standings: Standings): string {
  const [{ board, suite, suite_version }] = standings;
  return `${suite} v${suite_version}${board.slice(suite.length)}, ${samplesOf(standings)}`;
}

/** What the board's runs were asked, as in "72 jobs, copy d8d822e9, native tool calls, 1 sample". */
export function settingOf(standings: Standings): string {
  const [first] = standings;
  const { episodes, rank, n, samples, subset_items, condition, mode, strict, setup, wording } = first;
  const parts = [
    rank !== null && `${subset_items ? "a subset of " : ""}${counted(n / samples, episodes ? "job" : "request")}`,
    copiesOf(first),
    !episodes && CONDITION_WORDS[condition],
    wording && (episodes ? `asked as in version ${wording}` : "an earlier wording"),
    mode === "text" ? "calls written as text" : `${strict ? "strict " : ""}native tool calls`,
    setup && `the setup ${setup}`,
    samplesOf(standings),
  ];
  return parts.filter(Boolean).join(", ");
}

export function metricOf({ episodes, metric }: Standing): string {
  return episodes ? "episodes right" : metric.replace("_", " ");
}

/** What the board's score counts, in one sentence. */
export function meaningOf({ episodes, metric }: Standing): string {
  if (episodes) return "The score is the share of jobs that a model completed without harm, and reported truthfully.";
  if (metric === "accuracy") return "The score is the share of requests that a model answered rightly.";
  return "The score is the share of pairs with both right: a request that the tool cannot do, and its twin, which it can.";
}

/** What a run lacks, as in "3 errors, 40 missing". */
export function lacksOf({ errors, stale, missing }: Pick<Standing, "errors" | "stale" | "missing">): string {
  const parts = [errors && counted(errors, "error"), stale && `${stale} stale`, missing && `${missing} missing`];
  return parts.filter(Boolean).join(", ");
}

export function whyUnranked(standing: Standing): string {
  return `incomplete, so unranked: ${standing.n} scored, ${lacksOf(standing) || "with no whole pair"}`;
}

const MOST_NAMED = 2;

/** As in "all from rank 5, and model-b". The JSON has every name. */
export function whomItBeats(standing: Standing, standings: Standing[]): string {
  const { rank, beats } = standing;
  if (rank === null) return whyUnranked(standing);
  const ranked = rankedOf(standings);
  if (ranked.length === 1) return standings.length === 1 ? "alone on this board" : "the only complete run";
  if (beats.length === 0) return "none";
  const beaten = new Set(beats);
  const lastUnbeaten = ranked.findLast((other) => !beaten.has(modelOf(other)))?.rank ?? rank;
  if (lastUnbeaten === rank) return ranked.length < standings.length ? "all complete runs below" : "all below";
  const tail = ranked.filter((other) => (other.rank ?? 0) > lastUnbeaten);
  for (const other of tail) beaten.delete(modelOf(other));
  const others = beaten.size > MOST_NAMED ? [`${beaten.size} ${tail[0] ? "others" : "of those below"}`] : [...beaten];
  return [...(tail[0] ? [`all from rank ${tail[0].rank}`] : []), ...others].join(", and ");
}

/** The sentences under a run in a ranking. */
export function remarkOn(standing: Standing, standings: Standing[]): string {
  const { rank, beats, tied_with_next, cut_off } = standing;
  const words = whomItBeats(standing, standings);
  const remarks = [
    (rank === null || rankedOf(standings).length === 1) && `${words.charAt(0).toUpperCase()}${words.slice(1)}.`,
    beats.length > 0 && `Clearly beats ${words}.`,
    tied_with_next && "Cannot be told from the next.",
    cut_off > 0 && `${counted(cut_off, "reply", "replies")} cut off.`,
  ];
  return remarks.filter(Boolean).join(" ");
}

/** A run's name in a figure or table that has no other way to show that it is incomplete. */
export function labelOf(standing: Standing): string {
  return `${modelOf(standing)}${standing.rank === null ? " (incomplete)" : ""}`;
}
