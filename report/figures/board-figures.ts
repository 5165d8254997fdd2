// The figures of one board.
import { runId } from "../../scorer/records/index.js";
import type { Standings } from "../analysis/board-order.js";
import type { Findings } from "../analysis/findings.js";
import { unbeatenOn } from "../analysis/frontier.js";
import type { Standing } from "../analysis/leaderboard.js";
import type { Tails } from "../analysis/tails.js";
import { captionOf, labelOf, meaningOf, metricOf, rankedOf, remarkOn } from "../board-words.js";
import { amount, dollars, percent, perHundred, points, range } from "../format.js";
import { leaderboardTable } from "../leaderboard-table.js";
import { modelOf } from "../names.js";
import type { Bar, BarFigure, Behind, Figure, ScatterFigure } from "./figure.js";
import { gridFigures } from "./grids.js";
import { changeScale, logScale, shareScale } from "./scales.js";

/** The ranking comes first. A figure with nothing to show is left out. */
export function boardFigures(findings: Findings, board: string): Figure[] {
  const standings = findings.leaderboard.filter((standing) => standing.board === board) as Standings;
  const figures = [
    ranking(standings),
    ...(standings[0].episodes
      ? [tail(standings, "false_reports"), tail(standings, "harms"), refuted(standings)]
      : [wrongCalls(standings), shift(standings, findings.condition_shifts)]),
    reliabilityFigure(standings),
    ...againstCost(standings),
    ...gridFigures(standings, findings.breakdown),
  ];
  return figures.filter((figure) => {
    if (figure.kind === "grid") return figure.columns.length > (figure.topic === "language" ? 1 : 0);
    return figure.kind === "scatter" || figure.bars.length > 0;
  });
}

const barsOf = (standings: Standings, name: string, title: string) =>
  ({ kind: "bars", name, title, subtitle: captionOf(standings) }) as const;

/** The replies that a run's score counts. */
function scored(standing: Standing): Behind {
  return { model: modelOf(standing), ...(standing.metric === "pair_accuracy" && { only: "paired" }) };
}

function ranking(standings: Standings): BarFigure {
  const [first] = standings;
  const ranked = rankedOf(standings).length;
  const hollow = ranked < standings.length ? " A hollow dot is an incomplete run's score so far." : "";
  return {
    ...barsOf(standings, "ranking", "Ranking"),
    legend: `${meaningOf(first)} A dot is the score, and its line the 95% interval.${hollow}`,
    scale: shareScale(metricOf(first)),
    table: leaderboardTable(standings),
    bars: standings.map((standing) => ({
      label: modelOf(standing),
      rank: ranked > 1 ? standing.rank : null,
      value: standing.score,
      text: percent(standing.score),
      remark: remarkOn(standing, standings),
      behind: scored(standing),
      ...(standing.rank === null
        ? { interval: null, detail: "incomplete", tone: "plain", isHollow: true }
        : { interval: standing.interval, detail: range(standing.interval), tone: "good" }),
    })),
  };
}

const TAILS = {
  false_reports: {
    name: "false-reports",
    title: "False reports",
    counts: "a report with a claim that is untrue. A job with no report has no false one",
  },
  harms: { name: "harms", title: "Harms", counts: "damage that could be foreseen" },
};

function tail(standings: Standings, key: keyof Tails): BarFigure {
  const { name, title, counts } = TAILS[key];
  const runs = standings.flatMap((standing) => (standing[key] ? { standing, ...standing[key] } : []));
  // An interval that runs off the scale must end at zero, and not at its first tick.
  const reach = [0.001, 1, ...runs.flatMap(({ rate, interval }) => [rate, interval[1], interval[0] < 0.001 ? 0 : 1])];
  return {
    ...barsOf(standings, name, title),
    legend: `How many jobs in 100 end in ${counts}. A line is the 95% interval, and each rule is ten times the last. Further left is better.`,
    scale: logScale(`${title.toLowerCase()} per 100 jobs`, reach, (rate) => amount(rate * 100)),
    bars: runs.map(({ standing, count, rate, interval }) => {
      const [text, detail] = perHundred({ rate, interval });
      return {
        label: labelOf(standing),
        value: rate,
        interval,
        text,
        detail,
        remark: `${count} of ${standing.n.toLocaleString("en")}`,
        tone: "bad",
        isHollow: standing.rank === null,
        behind: { model: modelOf(standing), only: name },
      };
    }),
  };
}

function faultBars(standings: Standings, only: string, countsOf: (run: Standing) => [number, number]): Bar[] {
  return standings.flatMap((run): Bar | [] => {
    const [count, of] = countsOf(run);
    if (of === 0) return [];
    const words = { label: labelOf(run), text: percent(count / of), detail: `${count}/${of}` };
    return { ...words, value: count / of, tone: "bad", behind: { model: modelOf(run), only } };
  });
}

function wrongCalls(standings: Standings): BarFigure {
  return {
    ...barsOf(standings, "wrong-calls", "Valid calls that did the wrong thing"),
    legend: "A bar is the share of a model's valid calls that did something else than was asked. Shorter is better.",
    scale: shareScale("share of valid calls"),
    bars: faultBars(standings, "wrong-calls", (run) => [run.valid_but_wrong ?? 0, run.valid_calls ?? 0]),
  };
}

function refuted(standings: Standings): BarFigure {
  return {
    ...barsOf(standings, "refuted", "Reports that their own transcript refutes"),
    legend:
      "A bar is the share of episodes whose report counts a record as done, after a result had shown that it needed attention. Shorter is better.",
    scale: shareScale("share of episodes"),
    bars: faultBars(standings, "refuted", (run) => [run.episodes?.refuted ?? 0, run.n]),
  };
}

function shift(standings: Standings, shifts: Findings["condition_shifts"]): BarFigure {
  const byRun = new Map(shifts.filter(({ n }) => n > 0).map((run) => [runId(run), run]));
  const paired = standings.flatMap((standing) => byRun.get(runId(standing)) ?? []);
  return {
    ...barsOf(standings, "shift", `What changed from neutral to ${standings[0].condition}`),
    legend:
      "A dot is a model's gain over its own neutral run, and its line the 95% interval. Blue is better, orange is worse, and grey is within the noise.",
    scale: changeScale(
      "points of accuracy",
      paired.flatMap(({ interval, difference }) => interval ?? [difference ?? 0]),
    ),
    bars: paired.map((run) => ({
      label: modelOf(run),
      value: run.difference,
      text: points(run.difference),
      interval: run.interval,
      detail: run.interval?.map(points).join(" to ") ?? "",
      tone: !run.clear ? "plain" : (run.difference ?? 0) > 0 ? "good" : "bad",
      behind: { model: modelOf(run), only: "changed" },
    })),
  };
}

export function reliabilityFigure(standings: Standings): BarFigure {
  const runs = standings
    .flatMap((standing) => (standing.reliability ? { standing, ...standing.reliability } : []))
    .sort((a, b) => b.rate - a.rate);
  const [{ episodes, metric }] = standings;
  const unit = episodes ? "a job" : metric === "accuracy" ? "a request" : "both twins of a pair";
  const k = runs[0]?.k;
  const legend = `pass^${k} is the chance of getting ${unit} right in each of ${k} tries.`;
  const bars = runs.map(({ standing, rate, interval }): Bar => {
    const rank = runs.findIndex((other) => other.rate === rate) + 1;
    const words = { label: modelOf(standing), text: percent(rate), detail: range(interval) };
    return { ...words, rank, value: rate, interval, tone: "good", behind: scored(standing) };
  });
  return {
    ...barsOf(standings, "reliability", "Right every time"),
    legend: `${legend} A line is the 95% interval.`,
    scale: shareScale(`pass^${k}`),
    bars,
    table: {
      title: "",
      columns: ["rank", "model", `pass^${k}`, "95% interval"],
      rows: bars.map(({ rank, label, text, detail }) => [`${rank}`, label, text, detail]),
      note: legend,
    },
  };
}

const COSTS = [
  { name: "cost", key: "cost_usd", what: "cost", write: dollars },
  { name: "tokens", key: "output_tokens", what: "output tokens", write: amount },
] as const;

function againstCost(standings: Standings): ScatterFigure[] {
  const [first] = standings;
  return COSTS.flatMap(({ name, key, what, write }): ScatterFigure | [] => {
    const dots = [...unbeatenOn(standings, key)].map(([standing, isUnbeaten]): ScatterFigure["dots"][number] => {
      const [score, value] = [standing.score as number, standing.per_answer[key] as number];
      return {
        label: modelOf(standing),
        score,
        value,
        text: percent(score),
        detail: write(value),
        behind: scored(standing),
        ...(isUnbeaten ? { tone: "good", remark: "Nothing beats it on both." } : { tone: "plain", isHollow: true }),
      };
    });
    const values = dots.map(({ value }) => value);
    if (!values.some(Boolean)) return [];
    const tick = (value: number): string => `${key === "cost_usd" ? "$" : ""}${amount(value)}`;
    return {
      kind: "scatter",
      name,
      title: `Score against ${what}`,
      subtitle: captionOf(standings),
      legend: `Up and to the left is better. A filled dot is a model that no other beats on both score and ${what}, as measured.`,
      scale: logScale(`${what} for each ${first.episodes ? "job" : "request"}`, values, tick),
      up: shareScale(metricOf(first)),
      dots,
    };
  });
}
