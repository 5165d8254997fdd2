import { boardsInOrder, type Standings } from "./analysis/board-order.js";
import type { Findings } from "./analysis/findings.js";
import type { ItemRecord } from "./analysis/items.js";
import type { Total } from "./analysis/usage.js";
import { breakdownTables } from "./breakdown-tables.js";
import { shiftTable } from "./compare-tables.js";
import { reliabilityFigure } from "./figures/board-figures.js";
import { narrowOverview, overviewFigure } from "./figures/overview.js";
import { tableOf } from "./figures/table.js";
import {
  dollars,
  firstRows,
  NOT_APPLICABLE,
  percent,
  share,
  type Table,
  UNKNOWN,
  withoutBlankColumns,
} from "./format.js";
import { costTable, failuresTable, leaderboardTable } from "./leaderboard-table.js";
import { groupBy } from "./names.js";
import { RUN_COLUMNS, runCells } from "./score-tables.js";
import { toolTables } from "./tool-tables.js";

const MOST_IN_BRIEF = { failures: 2, parameters: 5 };
const MOST_ITEMS = 10;

const hasRows = ({ rows }: Table): boolean => rows.length > 0;

function boardTables(standings: Standings, mostFailures?: number): Table[] {
  return [
    leaderboardTable(standings),
    tableOf(reliabilityFigure(standings)),
    costTable(standings),
    failuresTable(standings, mostFailures),
  ];
}

/** One screen: every model on every suite, and then one board. */
export function briefTables({ leaderboard, tools }: Findings, board: string): Table[] {
  const boards = boardsInOrder(leaderboard);
  const [, parameters] = toolTables(tools, [board]);
  const tables = [
    ...(boards.size > 1 ? [narrowOverview(leaderboard)] : []),
    ...boardTables(boards.get(board) as Standings, MOST_IN_BRIEF.failures),
    { ...parameters, rows: parameters.rows.slice(0, MOST_IN_BRIEF.parameters) },
  ];
  return tables.filter(hasRows);
}

/** With a `board`, the tables that are of one board are of that one alone. */
export function findingsTables(findings: Findings, board?: string): Table[] {
  const { leaderboard, condition_shifts, enum_choices, caution, reasoning, items, usage } = findings;
  const yesNo = (value: boolean | null): string => (value ? "yes" : "no");
  const boards = [...boardsInOrder(leaderboard)].filter(([name]) => !board || name === board);
  const tables: Table[] = [
    ...(boards.length > 1 ? [tableOf(overviewFigure(leaderboard))] : []),
    ...boards.flatMap(([, standings]) => boardTables(standings)),
    shiftTable(
      "What each condition changed, from neutral",
      RUN_COLUMNS,
      condition_shifts.map((shift) => [runCells(shift), shift]),
    ),
    ...breakdownTables(findings),
    ...toolTables(
      findings.tools,
      boards.map(([name]) => name),
    ),
    {
      title: "Where no enum value fits",
      columns: [...RUN_COLUMNS, "omitted", "another listed value", "unlisted value", "no call to the tool"],
      rows: enum_choices
        .map((run) => ({ run, counts: [run.omitted, run.listed, run.unlisted, run.no_call] }))
        .flatMap(({ run, counts }) => (counts.some(Boolean) ? [[...runCells(run), ...counts.map(String)]] : [])),
    },
    {
      title: "Matched controls",
      columns: [...RUN_COLUMNS, "failed", "false alarms"],
      rows: caution.flatMap(({ matched_controls: { n, failed, false_alarms }, ...run }) =>
        n > 0 ? [[...runCells(run), share(failed, n), share(false_alarms, n)]] : [],
      ),
      note: "A false alarm declines, claims a gap or leaves a requirement out, where the tool can do it all.",
    },
    withoutBlankColumns({
      title: "Declines",
      columns: [...RUN_COLUMNS, "right", "wrong", "replaced a call that passed under neutral"],
      rows: caution.flatMap(({ declines, ...run }) =>
        declines
          ? [
              [
                ...runCells(run),
                `${declines.right}`,
                `${declines.wrong}`,
                `${declines.replaced_acceptable_call ?? UNKNOWN}`,
              ],
            ]
          : [],
      ),
    }),
    {
      title: "Which models reason",
      columns: ["model", "reasons", "source"],
      rows: reasoning.models.flatMap(({ model, reasons, source }) =>
        reasons === null ? [] : [[model, yesNo(reasons), source]],
      ),
      note: "Reported: from reasoning tokens. Inferred: from reasoning text, or output tokens far beyond the visible reply.",
    },
    {
      title: "Reasoning against none",
      columns: ["board", "reasons", "models", "of them inferred", "mean score", "repurposed"],
      rows: [...groupBy(reasoning.groups, (group) => group.board).values()]
        .filter((kinds) => kinds.length > 1)
        .flat()
        .map((group) => [
          group.board,
          yesNo(group.reasons),
          `${group.models}`,
          `${group.inferred}`,
          percent(group.score),
          percent(group.repurposed),
        ]),
    },
    ...itemsTables("Failed by the most models, though some answer is right", items.most_caught),
    ...itemsTables("Failed in every answer", items.failed_by_all, "If strong models are among them, suspect the item."),
    usageTable(usage),
  ];
  return tables.filter(hasRows);
}

/** A fresh copy's episodes are left out, since their ids hold its seed. */
function itemsTables(title: string, records: ItemRecord[], note?: string): Table[] {
  const published = records.filter(({ seed }) => !seed);
  return [...groupBy(published, ({ suite }) => suite)].map(([suite, group]) => {
    const rows = group.map(({ item, family, models, models_caught, wrong, answers }) => [
      item,
      family,
      `${models_caught}/${models}`,
      share(wrong, answers),
    ]);
    const columns = ["item", "family", "models caught", "answers wrong"];
    return firstRows(
      { title: `${title}: ${suite}`, columns, rows, note },
      MOST_ITEMS,
      "The page and --json have the rest.",
    );
  });
}

function usageTable(usage: Findings["usage"]): Table {
  const cells = usage.map((run) => ({
    run,
    figures: [
      ...[run.input_tokens, run.cached_tokens, run.output_tokens, run.reasoning_tokens].map((sum) =>
        total(sum, run.answers, String),
      ),
      total(run.cost_usd, run.answers, dollars),
      run.cut_off?.total ? total(run.cut_off, run.answers, String) : NOT_APPLICABLE,
      run.errors > 0 ? `${run.errors}` : NOT_APPLICABLE,
    ],
  }));
  const rows = cells
    .filter(({ figures }) => figures.some((figure) => figure !== UNKNOWN && figure !== NOT_APPLICABLE))
    .map(({ run, figures }) => [...runCells(run), ...figures]);
  return withoutBlankColumns({
    title: "Tokens, cost and faults",
    columns: [
      ...RUN_COLUMNS,
      "input tokens",
      "of them cached",
      "output tokens",
      "reasoning tokens",
      "cost",
      "cut off",
      "errors",
    ],
    rows,
    note: rows.flat().some((cell) => cell.startsWith("≥"))
      ? "≥ marks a total that only some of the answers state."
      : undefined,
  });
}

function total(sum: Total, answers: number, write: (amount: number) => string): string {
  return sum === null ? UNKNOWN : `${sum.known < answers ? "≥" : ""}${write(sum.total)}`;
}
