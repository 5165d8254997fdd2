import { printable, unicodeEscape } from "../scorer/core/text.js";
import type { Interval } from "../scorer/scores/statistics.js";

export interface Table {
  title: string;
  note?: string;
  columns: string[];
  rows: string[][];
}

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

export function points(difference: number | null): string {
  return difference === null ? NOT_APPLICABLE : `${difference > 0 ? "+" : ""}${(difference * 100).toFixed(1)}`;
}

export function pValue(p: number): string {
  return p < 0.0001 ? "< 0.0001" : p.toFixed(4);
}

export function dollars(amount: number): string {
  return `$${amount > 0 && amount < 1 ? amount.toPrecision(2) : amount.toFixed(2)}`;
}

export const oneLine = (text: string): string => printable(text).replace(/\s+/g, " ");

/** XML forbids these even as entities, so one in a model's name would make a whole SVG unreadable. */
export function xmlSafe(markup: string): string {
  return printable(markup).replace(/[\ufffe\uffff\p{Cs}]/gu, unicodeEscape);
}

/** Columns of figures are set flush right. */
export function isNumeric({ rows }: Table, column: number): boolean {
  return rows.every((row) => /^(?:[-+<$≥]|\d|unknown$|$)/.test(row[column] ?? ""));
}
