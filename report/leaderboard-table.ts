// The tables of one board.
import { sum } from "../scorer/core/index.js";
import type { Standings } from "./analysis/board-order.js";
import { causesOf, labelsOf } from "./analysis/failures.js";
import { unbeatenOn } from "./analysis/frontier.js";
import type { Tails } from "./analysis/tails.js";
import { captionOf, labelOf, meaningOf, metricOf, whomItBeats } from "./board-words.js";
import {
  amount,
  dollars,
  NOT_APPLICABLE,
  percent,
  perHundred,
  range,
  share,
  type Table,
  UNKNOWN,
  withoutBlankColumns,
} from "./format.js";
import { modelOf } from "./names.js";

export const TAIL_COLUMNS = ["false reports per 100", "harms per 100"];

export function tailCells(tails: Partial<Tails> = {}): string[] {
  return [tails.false_reports, tails.harms].map((tail) => (tail ? `${perHundred(tail).join(" (")})` : NOT_APPLICABLE));
}

export function leaderboardTable(standings: Standings): Table {
  const [first] = standings;
  const hasCutOff = standings.some(({ cut_off }) => cut_off > 0);
  return {
    title: `Leaderboard: ${captionOf(standings)}`,
    columns: [
      "rank",
      "model",
      metricOf(first),
      "95% interval",
      ...(hasCutOff ? ["cut off"] : []),
      ...(first.episodes ? TAIL_COLUMNS : ["valid calls that did the wrong thing"]),
      "clearly beats",
    ],
    rows: standings.map((standing) => {
      const { rank, score, interval, cut_off, episodes, valid_but_wrong = 0, valid_calls = 0 } = standing;
      return [
        `${rank ?? NOT_APPLICABLE}`,
        modelOf(standing),
        percent(score),
        score === null ? NOT_APPLICABLE : range(interval),
        ...(hasCutOff ? [`${cut_off}`] : []),
        ...(episodes ? tailCells(standing) : [share(valid_but_wrong, valid_calls)]),
        whomItBeats(standing, standings),
      ];
    }),
    note: meaningOf(first),
  };
}

/** `most` is how many causes each model gets. It gets one more label. */
export function failuresTable(standings: Standings, most = Number.POSITIVE_INFINITY): Table {
  const failing = standings.filter((standing) => labelsOf(standing).length > 0);
  const advice = new Map(
    failing.flatMap((standing) => causesOf(standing).slice(0, most)).map(({ cause, advice }) => [cause, advice]),
  );
  const listed = (counts: [string, number][], limit: number): string =>
    [...counts.slice(0, limit).map((count) => count.join(" ")), ...(counts.length > limit ? ["…"] : [])].join(", ");
  return withoutBlankColumns({
    title: `How each model fails: ${captionOf(standings)}`,
    columns: ["model", "wrong", "labels", "causes"],
    rows: failing.map((standing) => [
      labelOf(standing),
      `${sum(Object.values(standing.failures))}/${standing.n}`,
      listed(labelsOf(standing), most + 1),
      listed(
        causesOf(standing).map(({ cause, count }) => [cause, count]),
        most,
      ),
    ]),
    footnotes: [...advice].map(([cause, line]) => `${cause}: ${line}`),
  });
}

/** It has no rows where no run states a cost, tokens or seconds. */
export function costTable(standings: Standings): Table {
  const unbeaten = unbeatenOn(standings, "cost_usd");
  const stating = standings.filter(({ per_answer }) => Object.values(per_answer).some((mean) => mean !== null));
  const known = (mean: number | null, write: (mean: number) => string): string =>
    mean === null ? UNKNOWN : write(mean);
  return withoutBlankColumns({
    title: `For each ${standings[0].episodes ? "job" : "request"}: ${captionOf(standings)}`,
    columns: ["model", "cost", "output tokens", "seconds", "beaten on both score and cost"],
    rows: stating.map((standing) => {
      const { cost_usd, output_tokens, seconds } = standing.per_answer;
      const isUnbeaten = unbeaten.get(standing);
      return [
        labelOf(standing),
        known(cost_usd, dollars),
        known(output_tokens, amount),
        known(seconds, amount),
        isUnbeaten === undefined ? NOT_APPLICABLE : isUnbeaten ? "no" : "yes",
      ];
    }),
  });
}
