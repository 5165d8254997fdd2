// Lists and objects in brackets and braces, around scalars and keys that each dialect writes in its own way.
import type { JsonObject } from "../../core/json.js";
import { LIMITS } from "../../core/limits.js";
import { type Cursor, MALFORMED, type Member, objectOf } from "./cursor.js";

export interface Dialect {
  key(cursor: Cursor): string;
  scalar(cursor: Cursor): unknown;
}

export const LIST_END = /\s*\]/y;
const LIST_START = /\[/y;
const OBJECT_START = /\{/y;
const OBJECT_END = /\s*\}/y;
const SPACE = /\s*/y;
const COMMA = /\s*,/y;
const COLON = /\s*:/y;

export function readLiteral(cursor: Cursor, dialect: Dialect, depth = 1): unknown {
  if (depth > LIMITS.nesting) throw MALFORMED;
  cursor.take(SPACE);
  if (cursor.take(LIST_START)) return separated(cursor, LIST_END, () => readLiteral(cursor, dialect, depth + 1));
  return cursor.take(OBJECT_START) ? readMembers(cursor, dialect, depth) : dialect.scalar(cursor);
}

/** An object, from after its opening brace. */
export function readMembers(cursor: Cursor, dialect: Dialect, depth = 1): JsonObject {
  const member = (): Member => {
    const key = dialect.key(cursor);
    cursor.expect(COLON);
    return [key, readLiteral(cursor, dialect, depth + 1)];
  };
  return objectOf(separated(cursor, OBJECT_END, member));
}

/** Entries with commas between them, and perhaps one after the last, up to `end`. */
export function separated<T>(cursor: Cursor, end: RegExp, entry: () => T): T[] {
  const entries: T[] = [];
  while (!cursor.take(end)) {
    cursor.take(SPACE);
    entries.push(entry());
    if (cursor.take(COMMA)) continue;
    cursor.expect(end);
    break;
  }
  return entries;
}
