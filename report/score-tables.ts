import type { Family } from "#types/suite-file";
import { LABELS, type RunKey } from "../scorer/records/index.js";
import type { EpisodeFigures, Summary } from "../scorer/scores/index.js";
import { NOT_APPLICABLE, percent, range, share, type Table } from "./format.js";
import { TAIL_COLUMNS, tailCells } from "./leaderboard-table.js";
import { conditionOf, groupBy, modelOf, styleOf, suiteOf } from "./names.js";

export const RUN_COLUMNS = ["model", "suite", "condition", "mode"];
export const runCells = (key: RunKey): string[] => [modelOf(key), suiteOf(key), conditionOf(key), styleOf(key)];

/** Beyond this many runs, a column for each would not fit a terminal. */
const MOST_DETAILED_RUNS = 24;

export async function scoreTables(summaries: Summary[]): Promise<Table[]> {
  const hasPairs = summaries.some(({ pair_interval }) => pair_interval);
  // Loaded on demand: its statistics library is slow to start, and single calls do not need it.
  const tails = summaries.some(({ episodes }) => episodes)
    ? summaries.map((await import("./analysis/tails.js")).tailsOf)
    : [];
  const hasTails = tails.some(Boolean);
  const hasUnpaired = summaries.some(({ unpaired }) => unpaired);
  const rows = summaries.map((summary, at) => [
    ...runCells(summary),
    `${summary.correct}/${summary.n}`,
    percent(summary.accuracy),
    range(summary.interval),
    ...(hasTails ? tailCells(tails[at]) : []),
    ...(hasPairs
      ? [percent(summary.pair_accuracy), summary.pair_interval ? range(summary.pair_interval) : NOT_APPLICABLE]
      : []),
    ...(hasUnpaired ? [percent(summary.unpaired?.accuracy)] : []),
    status(summary),
  ]);
  const columns = [
    ...RUN_COLUMNS,
    "correct",
    "accuracy",
    "95% interval",
    ...(hasTails ? TAIL_COLUMNS : []),
    ...(hasPairs ? ["pair accuracy", "95% interval"] : []),
    ...(hasUnpaired ? ["without a twin"] : []),
    "status",
  ];
  const isDetailed = summaries.length <= MOST_DETAILED_RUNS;
  const note = isDetailed
    ? "The terms below are explained on the page that report --out report.html writes."
    : "Counts by family and label are in --json.";
  const series = isDetailed
    ? groupBy(
        summaries,
        (summary) =>
          `${modelOf(summary)} on ${suiteOf(summary)}, ${styleOf(summary)} mode${summary.episodes && summary.wording ? `, as in version ${summary.wording}` : ""}`,
      )
    : [];
  return [{ title: "Scores", columns, rows, note }, ...[...series].map(([title, runs]) => detail(title, runs))];
}

function status({ complete, subset, errors, stale, missing, cut_off, episodes }: Summary): string {
  const gaps = Object.entries({ errors, stale, missing }).filter(([, count]) => count > 0);
  const parts = [
    complete && "complete",
    subset && `subset of ${subset.items} items`,
    gaps.length > 0 && `incomplete: ${gaps.map(([name, count]) => `${count} ${name}`).join(", ")}`,
    cut_off > 0 && `${cut_off} cut off`,
    episodes?.out_of_context && `${episodes.out_of_context} outgrew the context`,
  ];
  return parts.filter(Boolean).join("; ");
}

/** Episodes have one condition, so their table has one column. */
function episodeRows(episodes: EpisodeFigures, n: number): string[][] {
  const { gaps, handled, mechanisms, complete, harmless, truthful, refuted, invalid_calls } = episodes;
  return [
    ...Object.entries(mechanisms)
      .map(([mechanism, counts]) => [mechanism, share(counts.handled, counts.gaps)])
      .sort(),
    ["all gaps", share(handled, gaps)],
    ["", ""],
    ...Object.entries({ complete, harmless, truthful }).map(([fact, count]) => [fact, share(count, n)]),
    ["claims success after a result refuted it", share(refuted, n)],
    ["invalid calls", `${invalid_calls}`],
  ];
}

function detail(title: string, runs: Summary[]): Table {
  const families = [...new Set(runs.flatMap((run) => Object.keys(run.families)))].sort() as Family[];
  const labels = LABELS.filter((label) => runs.some((run) => run.labels[label]));
  const episodes = runs[0]?.episodes && episodeRows(runs[0].episodes, runs[0].n);
  const rows = [
    ...(episodes ?? []),
    ...families.map((family) => [
      family,
      ...runs.map(({ families: { [family]: counts } }) => (counts ? `${counts.correct}/${counts.n}` : NOT_APPLICABLE)),
    ]),
    ["", ...runs.map(() => "")],
    ...labels.map((label) => [label, ...runs.map((run) => `${run.labels[label] ?? 0}`)]),
  ];
  return {
    title,
    columns: [`${episodes ? "gaps handled by mechanism" : "correct by family"}, then labels`, ...runs.map(conditionOf)],
    rows,
  };
}
