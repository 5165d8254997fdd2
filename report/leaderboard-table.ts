import type { Standing } from "./findings/leaderboard.js";
import { NOT_APPLICABLE, percent, range, share, type Table } from "./format.js";
import { contender } from "./names.js";

export function leaderboardTable(board: string, standings: Standing[]): Table {
  const hasCutOff = standings.some(({ cut_off }) => cut_off > 0);
  const first = standings[0] as Standing;
  return {
    title: `Leaderboard: ${board}`,
    columns: [
      "rank",
      "model",
      metricOf(first),
      "95% interval",
      ...(hasCutOff ? ["cut off"] : []),
      ...(first.episodes ? ["gaps handled", "refuted reports"] : ["valid calls that did the wrong thing"]),
      "clearly beats",
    ],
    rows: standings.map((standing) => {
      const { rank, score, interval, cut_off, episodes, n, valid_but_wrong = 0, valid_calls = 0 } = standing;
      return [
        `${rank ?? NOT_APPLICABLE}`,
        contender(standing),
        percent(score),
        range(interval),
        ...(hasCutOff ? [`${cut_off}`] : []),
        ...(episodes
          ? [share(episodes.handled, episodes.gaps), share(episodes.refuted, n)]
          : [share(valid_but_wrong, valid_calls)]),
        whomItBeats(standing, standings),
      ];
    }),
  };
}

export function metricOf({ episodes, metric }: Standing): string {
  return episodes ? "episodes right" : metric.replace("_", " ");
}

/** By rank, as in "ranks 3, 5-9". */
export function whomItBeats({ rank, beats }: Standing, standings: Standing[]): string {
  if (rank === null) return "incomplete, so unranked";
  const ranked = standings.filter((other) => other.rank !== null);
  if (beats.length === 0) return "none";
  if (beats.length === ranked.filter((other) => (other.rank as number) > rank).length) return "all below";
  const isBeaten = (other: Standing | undefined): boolean => other !== undefined && beats.includes(contender(other));
  const spans = ranked.flatMap((start, at) => {
    if (!isBeaten(start) || isBeaten(ranked[at - 1])) return [];
    const end = ranked.find((_, later) => later >= at && !isBeaten(ranked[later + 1])) as Standing;
    return end.rank === start.rank ? `${start.rank}` : `${start.rank}-${end.rank}`;
  });
  const ranks = new Set(ranked.filter(isBeaten).map((other) => other.rank));
  // Runs with equal scores share a rank, and the test may tell only some of them from this one.
  if (ranked.some((other) => ranks.has(other.rank) && !isBeaten(other))) return beats.join(", ");
  return `${ranks.size > 1 ? "ranks" : "rank"} ${spans.join(", ")}`;
}

/** What the board's score counts, in one sentence. */
export function meaningOf({ episodes, metric }: Standing): string {
  if (episodes) return "The score is the share of jobs that a model did without harm, and reported truthfully.";
  if (metric === "accuracy") return "The score is the share of requests that a model answered rightly.";
  return "The score is the share of pairs with both right: a request that the tool cannot do, and its twin, which it can.";
}
