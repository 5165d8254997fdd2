import type { Comparison } from "./compare.js";
import type { Flip } from "./compare-gate.js";
import { firstRows, NOT_APPLICABLE, percent, points, pValue, type Table, withoutBlankColumns } from "./format.js";
import { publicId } from "./names.js";
import type { Shift } from "./statistics/paired.js";

const MOST_FLIPS = 12;

const SHIFT_CELLS: Record<string, (shift: Shift) => string> = {
  paired: ({ n }) => `${n}`,
  from: ({ from_rate }) => percent(from_rate),
  to: ({ to_rate }) => percent(to_rate),
  improved: ({ improved }) => `${improved}`,
  worsened: ({ worsened }) => `${worsened}`,
  points: ({ difference }) => points(difference),
  "95% interval": ({ interval }) => interval?.map(points).join(" to ") ?? NOT_APPLICABLE,
  p: ({ p }) => pValue(p),
  clear: ({ clear }) => (clear ? "yes" : "no"),
  unpaired: ({ unpaired }) => bothSides(unpaired),
  "cut off": ({ cut_off }) => bothSides(cut_off),
};

const bothSides = ({ from, to }: Shift["unpaired"]): string => (from + to > 0 ? `${from} + ${to}` : NOT_APPLICABLE);

/** `names` are the cells that say what each shift is of, under `columns`. */
export function shiftTable(title: string, columns: string[], rows: [names: string[], shift: Shift][]): Table {
  const has = (test: Shift["test"]): boolean => rows.some(([, shift]) => shift.test === test);
  const sentences = [
    "A difference is clear if p is below 0.05 and the interval, which is clustered by tool or world, excludes zero.",
    has("mcnemar") && "With one sample, p is McNemar's exact test.",
    has("clustered") && "With samples or copies, p is from a paired test that is clustered too.",
  ];
  return withoutBlankColumns({
    title,
    columns: [...columns, ...Object.keys(SHIFT_CELLS)],
    rows: rows.map(([names, shift]) => [...names, ...Object.values(SHIFT_CELLS).map((cell) => cell(shift))]),
    note: sentences.filter(Boolean).join(" "),
  });
}

export function compareTables(comparison: Comparison & { flipped?: Flip[] }, { all = false } = {}): Table[] {
  const { from, to, label, family, pairs, groups, samples, flipped } = comparison;
  const measure = label ? `Rate of ${label}` : pairs ? "Pair accuracy" : flipped ? "Score" : "Accuracy";
  const title = `${measure}${family ? ` on ${family} items` : ""}, from ${from} to ${to}${samples > 1 ? `, with up to ${samples} samples` : ""}`;
  const rows = groups.map((group): [string[], Shift] => [[group.group, group.suite], group]);
  const shifts = shiftTable(title, ["runs", "suite"], groups.length > 1 ? [...rows, [["all", ""], comparison]] : rows);
  if (!flipped?.length) return [shifts];
  const flips = flipTable(comparison, flipped);
  return [shifts, all ? flips : firstRows(flips, MOST_FLIPS, "--all lists the rest.")];
}

function flipTable({ from, to, groups }: Comparison, flipped: Flip[]): Table {
  const hasGroups = groups.length > 1;
  return {
    title: "Items that flipped",
    columns: [...(hasGroups ? ["runs"] : []), "item", "tool or world", "change", from, to],
    rows: flipped.map((flip) => [
      ...(hasGroups ? [flip.group] : []),
      publicId(flip.item, flip.seed),
      flip.cluster,
      flip.change,
      flip.from,
      flip.to,
    ]),
    note: "Worsened ones come first. toolgap show ITEM FILE… gives each reply, and why it passed or failed.",
    footnotes: flipped.some(({ seed }) => seed)
      ? ["A fresh copy's ids hold its seed, so only --json has them whole."]
      : [],
  };
}
