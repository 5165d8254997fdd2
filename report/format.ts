import { printable, unicodeEscape } from "../scorer/core/index.js";
import type { Interval } from "../scorer/scores/index.js";

export interface Table {
  title: string;
  note?: string;
  /** Each on a line of its own, under the note. */
  footnotes?: string[];
  columns: string[];
  rows: string[][];
}

export const notesOf = ({ note, footnotes = [] }: Table): string[] => (note ? [note, ...footnotes] : footnotes);

export const UNKNOWN = "unknown";
export const NOT_APPLICABLE = "-";
/** Stands for a parameter where no one parameter is at fault. */
export const WHOLE_CALL = "(the whole call)";

export function percent(rate: number | null | undefined): string {
  return rate === null || rate === undefined || Number.isNaN(rate) ? NOT_APPLICABLE : `${(rate * 100).toFixed(1)}%`;
}

export function share(count: number, of: number): string {
  return of === 0 ? NOT_APPLICABLE : `${percent(count / of)} (${count}/${of})`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

export function range([low, high]: Interval): string {
  return `${(low * 100).toFixed(1)}-${percent(high)}`;
}

/** As in "1.4" and "0.04-7.5". A rate that would round to nothing gets another digit. */
export function perHundred({
  rate,
  interval,
}: {
  rate: number;
  interval: Interval;
}): [value: string, interval: string] {
  const write = (share: number): string => (share * 100).toFixed(share >= 0.00005 && share < 0.001 ? 2 : 1);
  return [write(rate), interval.map(write).join("-")];
}

/** Two significant digits, or a whole number from 100 up. */
export function amount(value: number): string {
  return value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 });
}

export function points(difference: number | null): string {
  return difference === null ? NOT_APPLICABLE : `${difference > 0 ? "+" : ""}${(difference * 100).toFixed(1)}`;
}

export function pValue(p: number): string {
  return p < 0.0001 ? "< 0.0001" : p.toFixed(4);
}

export function dollars(cost: number): string {
  return `$${cost > 0 && cost < 1 ? cost.toPrecision(2) : cost.toFixed(2)}`;
}

export const oneLine = (text: string): string => printable(text).replace(/\s+/g, " ");

/** XML forbids these even as entities, so one in a model's name would make a whole SVG unreadable. */
export function xmlSafe(markup: string): string {
  return printable(markup).replace(/[\ufffe\uffff\p{Cs}]/gu, unicodeEscape);
}

/** The table without the columns that are unknown or empty in every row. */
export function withoutBlankColumns(table: Table): Table {
  const isBlank = (cell = ""): boolean => [UNKNOWN, NOT_APPLICABLE, ""].includes(cell);
  const isKept = (_: string, at: number): boolean => !table.rows.every((row) => isBlank(row[at]));
  return { ...table, columns: table.columns.filter(isKept), rows: table.rows.map((row) => row.filter(isKept)) };
}

/** The table's first rows, with a footnote that says where the rest are. */
export function firstRows(table: Table, most: number, where: string): Table {
  const { rows, footnotes = [] } = table;
  if (rows.length <= most) return table;
  return {
    ...table,
    rows: rows.slice(0, most),
    footnotes: [...footnotes, `The first ${most} of ${rows.length}. ${where}`],
  };
}

/** Columns of figures are set flush right. */
export function isNumeric({ rows }: Table, column: number): boolean {
  return rows.every((row) => /^(?:[-+<$≥]|\d|unknown$|incomplete|$)/.test(row[column] ?? ""));
}
