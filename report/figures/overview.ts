// Every model on every suite. A column is a suite's leading board, and a model that is not on it has a marked cell.
import { rankedOf, settingOf, suitePlace, suiteTitle } from "../board-words.js";
import { boardsInOrder, type Standings } from "../findings/board-order.js";
import type { Standing } from "../findings/leaderboard.js";
import { counted, NOT_APPLICABLE, percent, range } from "../format.js";
import { groupBy, modelOf } from "../names.js";
import type { Cell, GridFigure } from "./figure.js";

const LEGEND = "The share that each model got right, with its 95% interval. Compare down a column only.";
const LETTERS = "A score with a letter is on other questions or another prompt than its column's.";

export function overviewFigure(leaderboard: Standing[]): GridFigure {
  const boards = boardsInOrder(leaderboard);
  const bySuite = groupBy([...boards.values()].flat(), ({ suite }) => suite);
  const suites = [...bySuite.keys()].sort((a, b) => suitePlace(a) - suitePlace(b));
  const leaders = suites.map((suite) => bySuite.get(suite)?.[0]?.board as string);
  const runOn = (suite: string, model: string): Standing | undefined => {
    const own = bySuite.get(suite)?.filter((standing) => modelOf(standing) === model) ?? [];
    return rankedOf(own)[0] ?? own[0];
  };
  // In the order of the leading board, and then of the next.
  const models = [...new Set([...boards.values()].flat().map(modelOf))];
  const runs = models.map((model) => suites.map((suite) => runOn(suite, model)));
  const shown = rankedOf(runs.flat().filter((standing) => standing !== undefined));
  const others = [...new Set(shown.map(({ board }) => board))].filter((board) => !leaders.includes(board));
  const rows = models.map((label, at) => ({
    label,
    cells: (runs[at] ?? []).map((standing) => (standing ? cellOf(standing, others.indexOf(standing.board)) : null)),
  }));
  const headings = suites.map(suiteTitle);
  const about = (board: string): string => aboutBoard(boards.get(board) as Standings);
  const footnotes = [
    ...leaders.map((board, at) => `${headings[at]}: ${about(board)}`),
    ...others.map((board, at) => `[${letterOf(at)}] ${about(board)}`),
  ];
  const legend = others.length > 0 ? `${LEGEND} ${LETTERS}` : LEGEND;
  const written = (cell: Cell | null): string => (cell ? `${cell.text} (${cell.detail})` : NOT_APPLICABLE);
  return {
    kind: "grid",
    name: "overview",
    title: "How often each model gets it right",
    subtitle: `${counted(models.length, "model")} on ${counted(suites.length, "suite")}`,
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
