// Every model on every suite. A column is a suite's leading board, and a model that is not on it has a marked cell.

import { boardsInOrder, type Standings } from "../analysis/board-order.js";
import type { Standing } from "../analysis/leaderboard.js";
import { rankedOf, settingOf, suitePlace, suiteTitle } from "../board-words.js";
import { counted, NOT_APPLICABLE, percent, range, type Table } from "../format.js";
import { groupBy, modelOf, styleOf } from "../names.js";
import type { Cell, GridFigure } from "./figure.js";
import { tableOf } from "./table.js";

const LEGEND = "The share that each model got right, with its 95% interval. Compare down a column only.";
const DASHES = "A dash means no run.";
const LETTERS = "A letter marks other questions or another prompt than the column's.";

export function overviewFigure(leaderboard: Standing[]): GridFigure {
  const boards = boardsInOrder(leaderboard);
  const bySuite = groupBy([...boards.values()].flat(), ({ suite }) => suite);
  const suites = [...bySuite.keys()].sort((a, b) => suitePlace(a) - suitePlace(b));
  const leaders = suites.map((suite) => bySuite.get(suite)?.[0]?.board as string);
  const runs = rowsOf([...boards.values()].flat());
  const shown = rankedOf([...runs.values()].flat());
  const others = [...new Set(shown.map(({ board }) => board))].filter((board) => !leaders.includes(board));
  const rows = [...runs].map(([label, standings]) => ({
    label,
    cells: suites.map((suite) => {
      const standing = standings.find((each) => each.suite === suite);
      return standing ? cellOf(standing, others.indexOf(standing.board)) : null;
    }),
  }));
  const headings = suites.map(suiteTitle);
  const about = (board: string): string => aboutBoard(boards.get(board) as Standings);
  const footnotes = [
    ...leaders.map((board, at) => `${headings[at]}: ${about(board)}`),
    ...others.map((board, at) => `[${letterOf(at)}] ${about(board)}`),
  ];
  const hasDashes = rows.some(({ cells }) => cells.includes(null));
  const legend = [LEGEND, hasDashes && DASHES, others.length > 0 && LETTERS].filter(Boolean).join(" ");
  const written = (cell: Cell | null): string => (cell ? `${cell.text} (${cell.detail})` : NOT_APPLICABLE);
  return {
    kind: "grid",
    name: "overview",
    title: "How often each model gets it right",
    subtitle: `${counted(new Set(leaderboard.map(modelOf)).size, "model")} on ${counted(suites.length, "suite")}`,
    legend,
    footnotes,
    topic: "suite",
    columns: suites,
    headings,
    rows,
    table: {
      title: "",
      columns: ["model", ...headings],
      rows: rows.map(({ label, cells }) => [label, ...cells.map(written)]),
      note: legend,
      footnotes,
    },
  };
}

/** For a terminal, which has no room for five intervals beside their scores. */
export function narrowOverview(leaderboard: Standing[]): Table {
  const figure = overviewFigure(leaderboard);
  const rows = figure.rows.flatMap(({ label, cells }) => [
    [label, ...cells.map((cell) => cell?.text ?? NOT_APPLICABLE)],
    ["", ...cells.map((cell) => cell?.detail ?? "")],
  ]);
  return { ...tableOf(figure), rows };
}

/**
 * Each row's runs, one for each suite, in the order of the leading board and then of the next. A model that was given
 * its tools in two ways has a row for each, since that can matter as much as which model it is.
 */
function rowsOf(standings: Standing[]): Map<string, Standing[]> {
  const rows = [...groupBy(standings, modelOf)].flatMap(([model, own]) => {
    const picks = [...groupBy([...rankedOf(own), ...own], (run) => `${run.suite} ${styleOf(run)}`).values()];
    const runs = picks.map(([first]) => first as Standing);
    const leads = (run: Standing): boolean => runs.find(({ suite }) => suite === run.suite) === run;
    return [...groupBy(runs, (run) => (leads(run) ? model : `${model}, ${styleOf(run)}`))];
  });
  return new Map(rows);
}

const letterOf = (place: number): string => (place + 10).toString(36);

/** `other` is its board's place among those that need a letter, or -1. */
function cellOf(standing: Standing, other: number): Cell {
  const { rank, score, interval, board, false_reports, n, errors } = standing;
  const behind = { board };
  if (rank === null)
    return { rate: null, text: "incomplete", detail: errors > 0 ? counted(errors, "error") : `${n} scored`, behind };
  return {
    rate: score,
    text: `${percent(score)}${other < 0 ? "" : ` [${letterOf(other)}]`}`,
    detail: range(interval),
    remark: false_reports && `${counted(false_reports.count, "false report")} in ${n}`,
    behind,
  };
}

function aboutBoard(standings: Standings): string {
  const [{ suite, suite_version, metric }] = standings;
  const pairs = metric === "pair_accuracy" ? " Scored by pairs." : "";
  const alone = rankedOf(standings).length === 1 ? " One model alone." : "";
  return `${suite} v${suite_version}, ${settingOf(standings)}.${pairs}${alone}`;
}
