// Rows as a tool gives them: some of their columns, a page at a time, and without repeating the keys.
import { isObject, type JsonObject } from "../core/json.js";
import { byName } from "../core/text.js";
import { optional, whole } from "./parameters.js";

export interface Row {
  id: string;
}

/** New values for some of a record's fields, or a function that gives them. */
export type Patch<Of, More extends unknown[] = []> =
  Partial<Of> | ((row: Of, ...more: More) => Partial<Of> | undefined);

export function applyChange<Of extends Row, More extends unknown[]>(
  row: Of,
  patch: Patch<Of, More>,
  ...more: More
): void {
  // A copy, so that no two records share a list.
  Object.assign(row, typeof patch === "function" ? patch(row, ...more) : structuredClone(patch));
}

export interface Page<Row> {
  data: Row[];
  page: number;
  pages: number;
}

/** The parameter of a tool that answers with `paged`. */
export const page = optional(whole(undefined, { minimum: 1 }));

export function paged<Row>(rows: Row[], number = 1, size = 60): Page<Row> {
  const pages = Math.max(1, Math.ceil(rows.length / size));
  return { data: rows.slice((number - 1) * size, number * size), page: number, pages };
}

/** A tool's parameters, or its result, without the keys of paging. A small model would ask for page after empty page. */
export function unpaged({ page: _page, pages: _pages, ...rest }: JsonObject): JsonObject {
  return rest;
}

export function fields<Row, Key extends keyof Row>(row: Row, ...keys: Key[]): Pick<Row, Key> {
  return Object.fromEntries(keys.map((key) => [key, row[key]])) as Pick<Row, Key>;
}

export function columns<Row, Key extends keyof Row>(rows: Row[], ...keys: Key[]): Pick<Row, Key>[] {
  return rows.map((row) => fields(row, ...keys));
}

export function byId<Row extends { id: string }>(rows: Row[], id: string | null | undefined): Row | undefined {
  return rows.find((row) => row.id === id);
}

/** In an order that no locale can change. */
export function sortedBy<Row>(rows: readonly Row[], keyOf: (row: Row) => string): Row[] {
  return rows.toSorted((a, b) => byName(keyOf(a), keyOf(b)));
}

export const distinct = <Value>(values: readonly Value[]): Value[] => [...new Set(values)];

/** Whatever the case, as a search box would have it. Every text contains a part that was left out. */
export const contains = (text: string, part = ""): boolean => text.toLowerCase().includes(part.toLowerCase());

export const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);

/** A result in which each list of objects is `{columns, rows}`. The cells are left as they are. */
export function compact(result: unknown): unknown {
  if (isObject(result)) return Object.fromEntries(Object.entries(result).map(([key, value]) => [key, compact(value)]));
  if (!Array.isArray(result) || result.length === 0 || !result.every(isObject)) return result;
  const keys = new Set<string>();
  for (const row of result) for (const key in row) if (row[key] !== undefined) keys.add(key);
  const names = [...keys];
  return { columns: names, rows: result.map((row) => names.map((key) => row[key] ?? null)) };
}
