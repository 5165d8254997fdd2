import { SHIFT_COLUMNS, SHIFT_NOTE, shiftCells } from "./compare-tables.js";
import { type Breakdown, DIMENSION_NAMES, type Dimension, type Slice } from "./findings/breakdown.js";
import type { Findings } from "./findings/findings.js";
import type { ItemRecord } from "./findings/items.js";
import type { Standing } from "./findings/leaderboard.js";
import { type Total, USAGE_KEYS } from "./findings/usage.js";
import { dollars, NOT_APPLICABLE, percent, range, share, type Table, UNKNOWN } from "./format.js";
import { boardOf, contender, groupBy } from "./names.js";
import { RUN_COLUMNS, runCells } from "./score-tables.js";

const MOST_SUSPECTS = 20;

export function findingsTables(findings: Findings): Table[] {
  const { condition_shifts, enum_choices, caution, reasoning, items, usage, consistency } = findings;
  const yesNo = (value: boolean | null): string => (value === null ? UNKNOWN : value ? "yes" : "no");
  const unlisted = items.failed_by_all.length - MOST_SUSPECTS;
  const tables: Table[] = [
    ...[...groupBy(findings.leaderboard, ({ board }) => board)].map(([board, standings]) =>
      leaderboardTable(board, standings),
    ),
    {
      title: "What each condition changed, from neutral",
      columns: [...RUN_COLUMNS, ...SHIFT_COLUMNS],
      rows: condition_shifts.map((shift) => [...runCells(shift), ...shiftCells(shift)]),
      note: SHIFT_NOTE,
    },
    ...DIMENSION_NAMES.map((dimension) => breakdownTable(findings.breakdown, dimension)),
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
    itemsTable("Items that catch the most models", items.most_caught),
    {
      ...itemsTable("Items that every model fails: suspect the item", items.failed_by_all.slice(0, MOST_SUSPECTS)),
      note: unlisted > 0 ? `${unlisted} more are in --json.` : undefined,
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

export function leaderboardTable(board: string, standings: Standing[]): Table {
  const hasCutOff = standings.some(({ cut_off }) => cut_off > 0);
  return {
    title: `Leaderboard: ${board}`,
    columns: [
      "rank",
      "model",
      standings[0]?.metric.replace("_", " ") ?? "",
      "95% interval",
      ...(hasCutOff ? ["cut off"] : []),
      "valid calls that did the wrong thing",
      "against the next",
    ],
    rows: standings.map((standing) => [
      `${standing.rank ?? NOT_APPLICABLE}`,
      contender(standing),
      percent(standing.score),
      range(standing.interval),
      ...(hasCutOff ? [`${standing.cut_off}`] : []),
      share(standing.valid_but_wrong, standing.valid_calls),
      standing.rank === null
        ? "incomplete, so unranked"
        : standing.tied_with_next === null
          ? ""
          : standing.tied_with_next
            ? "cannot be told apart"
            : "better",
    ]),
  };
}

function breakdownTable(runs: Breakdown[], dimension: Dimension): Table {
  const rows = [...groupBy(runs, boardOf)].flatMap(([board, group]) => {
    const slices = groupBy(
      group.flatMap((run) => Object.entries(run[dimension])),
      ([value]) => value,
    );
    if (slices.size < 2 && dimension === "language") return [];
    return [...slices]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([value, entries]) => {
        const sum = (key: keyof Slice): number => entries.reduce((count, [, slice]) => count + slice[key], 0);
        const rates = (["correct", "invented_argument", "out_of_enum", "repurposed"] as const).map((key) =>
          percent(sum(key) / sum("n")),
        );
        return [
          board,
          value,
          `${sum("n")}`,
          ...rates,
          ...(dimension === "family" ? [] : [share(sum("pairs_correct"), sum("pairs"))]),
        ];
      });
  });
  const columns = [
    "board",
    dimension,
    "answers",
    "correct",
    "invented",
    "off-enum",
    "repurposed",
    ...(dimension === "family" ? [] : ["pairs right"]),
  ];
  return { title: `By ${dimension}`, columns, rows, note: "Over all models; --json has each model's counts." };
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
