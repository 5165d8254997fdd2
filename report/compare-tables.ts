import type { Comparison } from "./compare.js";
import type { Flip } from "./compare-gate.js";
import { NOT_APPLICABLE, percent, points, pValue, type Table } from "./format.js";
import type { Shift } from "./paired-statistics.js";

export const SHIFT_COLUMNS = [
  "paired",
  "from",
  "to",
  "improved",
  "worsened",
  "p",
  "points",
  "95% interval",
  "unpaired",
  "cut off",
];
export const SHIFT_NOTE =
  "p is McNemar's exact test. The interval is clustered by tool. Unpaired questions and cut-off replies are counted as from + to.";

export function shiftCells({
  n,
  from_rate,
  to_rate,
  improved,
  worsened,
  p,
  difference,
  interval,
  unpaired,
  cut_off,
}: Shift): string[] {
  const bounds = interval ? `${points(interval[0])} to ${points(interval[1])}` : NOT_APPLICABLE;
  return [
    `${n}`,
    percent(from_rate),
    percent(to_rate),
    `${improved}`,
    `${worsened}`,
    pValue(p),
    points(difference),
    bounds,
    `${unpaired.from} + ${unpaired.to}`,
    `${cut_off.from} + ${cut_off.to}`,
  ];
}

export function compareTables(comparison: Comparison & { flipped?: Flip[] }): Table[] {
  const { from, to, label, family, pairs, groups } = comparison;
  const measure = label ? `Rate of ${label}` : pairs ? "Pair accuracy" : comparison.flipped ? "Score" : "Accuracy";
  const rows = groups.map((group) => [group.group, group.suite, ...shiftCells(group)]);
  return [
    {
      title: `${measure}${family ? ` on ${family} items` : ""}, from ${from} to ${to}`,
      columns: ["runs", "suite", ...SHIFT_COLUMNS],
      rows: groups.length > 1 ? [...rows, ["all", "", ...shiftCells(comparison)]] : rows,
      note: SHIFT_NOTE,
    },
    ...(comparison.flipped?.length ? [flipTable(comparison, comparison.flipped)] : []),
  ];
}

function flipTable({ from, to, groups }: Comparison, flipped: Flip[]): Table {
  const hasGroups = groups.length > 1;
  return {
    title: "Items that flipped",
    columns: [...(hasGroups ? ["runs"] : []), "item", "tool or world", "change", from, to],
    rows: flipped.map((flip) => [
      ...(hasGroups ? [flip.group] : []),
      flip.item,
      flip.cluster,
      flip.change,
      flip.from,
      flip.to,
    ]),
    note: "toolgap show ITEM FILE… gives each reply, and why it passed or failed.",
  };
}
