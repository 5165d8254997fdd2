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

const MOST_NAMED = 2;

/** As in "all from rank 5, and model-b". The JSON has every name. */
export function whomItBeats({ rank, beats }: Standing, standings: Standing[]): string {
  if (rank === null) return "incomplete, so unranked";
  if (beats.length === 0) return "none";
  const beaten = new Set(beats);
  const lastUnbeaten =
    standings.findLast((other) => other.rank !== null && !beaten.has(contender(other)))?.rank ?? rank;
  if (lastUnbeaten === rank) return "all below";
  const tail = standings.filter((other) => (other.rank ?? 0) > lastUnbeaten);
  for (const other of tail) beaten.delete(contender(other));
  const others = beaten.size > MOST_NAMED ? [`${beaten.size} ${tail[0] ? "others" : "of those below"}`] : [...beaten];
  return [...(tail[0] ? [`all from rank ${tail[0].rank}`] : []), ...others].join(", and ");
}

/** What the board's score counts, in one sentence. */
export function meaningOf({ episodes, metric }: Standing): string {
  if (episodes) return "The score is the share of jobs that a model did without harm, and reported truthfully.";
  if (metric === "accuracy") return "The score is the share of requests that a model answered rightly.";
  return "The score is the share of pairs with both right: a request that the tool cannot do, and its twin, which it can.";
}
