import { breakdownTables } from "./breakdown-tables.js";
import { SHIFT_COLUMNS, SHIFT_NOTE, shiftCells } from "./compare-tables.js";
import type { Findings } from "./findings/findings.js";
import { hardestFirst } from "./findings/hardest-board.js";
import { firstOfEachSuite, type ItemRecord } from "./findings/items.js";
import { type Total, USAGE_KEYS } from "./findings/usage.js";
import { dollars, percent, share, type Table, UNKNOWN } from "./format.js";
import { leaderboardTable } from "./leaderboard-table.js";
import { RUN_COLUMNS, runCells } from "./score-tables.js";
import { toolTables } from "./tool-tables.js";

/** With a `board`, the leaderboard and the tables by tool are of that board alone. */
export function findingsTables(findings: Findings, board?: string): Table[] {
  const { condition_shifts, enum_choices, caution, reasoning, items, usage, consistency } = findings;
  const yesNo = (value: boolean | null): string => (value === null ? UNKNOWN : value ? "yes" : "no");
  const suspects = firstOfEachSuite(items.failed_by_all);
  const unlisted = items.failed_by_all.length - suspects.length;
  const boards = [...hardestFirst(findings.leaderboard)].filter(([name]) => !board || name === board);
  const tables: Table[] = [
    ...boards.map(([name, standings]) => leaderboardTable(name, standings)),
    {
      title: "What each condition changed, from neutral",
      columns: [...RUN_COLUMNS, ...SHIFT_COLUMNS],
      rows: condition_shifts.map((shift) => [...runCells(shift), ...shiftCells(shift)]),
      note: SHIFT_NOTE,
    },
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
    {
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
    },
    {
      title: "Which models reason",
      columns: ["model", "reasons", "source"],
      rows: reasoning.models.map(({ model, reasons, source }) => [model, yesNo(reasons), source]),
      note: "Reported: from reasoning tokens. Inferred: from reasoning text, or output tokens far beyond the visible reply.",
    },
    {
      title: "Reasoning against none",
      columns: ["board", "reasons", "models", "of them inferred", "mean score", "repurposed"],
      rows: reasoning.groups.map((group) => [
        group.board,
        yesNo(group.reasons),
        `${group.models}`,
        `${group.inferred}`,
        percent(group.score),
        percent(group.repurposed),
      ]),
    },
    itemsTable("Items that catch the most models, though some model gets them right", items.most_caught),
    {
      ...itemsTable("Items that every model fails", suspects),
      note: `If strong models are among them, suspect the item.${unlisted > 0 ? ` ${unlisted} more are in --json.` : ""}`,
    },
    {
      title: "Tokens, cost and faults",
      columns: [
        ...RUN_COLUMNS,
        "input tokens",
        "output tokens",
        "reasoning tokens",
        "cost",
        "cut off",
        "endpoint errors",
      ],
      rows: usage.map((run) => [
        ...runCells(run),
        ...USAGE_KEYS.map((key) => total(run[key], run.answers, key === "cost_usd" ? dollars : String)),
        `${run.errors}`,
      ]),
      note: "≥ marks a total that only some of the answers state.",
    },
    {
      title: "Right every time",
      columns: [...RUN_COLUMNS, "samples", "items right in every sample"],
      rows: consistency.map((run) => [...runCells(run), `${run.samples}`, share(run.always_right, run.items)]),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

function itemsTable(title: string, records: ItemRecord[]): Table {
  const rows = records.map((record) => [
    record.item,
    record.suite,
    record.family,
    `${record.models_caught}/${record.models}`,
    share(record.wrong, record.answers),
  ]);
  return { title, columns: ["item", "suite", "family", "models caught", "answers wrong"], rows };
}

function total(sum: Total, answers: number, write: (amount: number) => string): string {
  return sum === null ? UNKNOWN : `${sum.known < answers ? "≥" : ""}${write(sum.total)}`;
}
