// Reads a call forwards, never going back, and throws at the first thing that its syntax does not allow.
import { type JsonObject, sameJson } from "../../core/json.js";

/** One error for all, since a reply can hold a million broken calls and a stack trace is dear. */
export const MALFORMED = new Error("The call is malformed or cut off.");

export class Cursor {
  constructor(
    readonly text: string,
    public at: number,
  ) {}

  /** Moves past a sticky pattern, if it comes next. */
  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  expect(pattern: RegExp): RegExpExecArray {
    const match = this.take(pattern);
    if (!match) throw MALFORMED;
    return match;
  }

  /** The text up to the next match of a global pattern, which is left to be taken. */
  upTo(pattern: RegExp): string {
    const start = this.at;
    pattern.lastIndex = start;
    this.at = pattern.exec(this.text)?.index ?? this.text.length;
    return this.text.slice(start, this.at);
  }
}

/** What `read` returns, or nothing if it meets malformed text. */
export function unlessMalformed<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error !== MALFORMED) throw error;
    return undefined;
  }
}

export type Member = [key: string, value: unknown];

/** As in JSON, a key may not have two values, and `__proto__` is a key like any other. */
export function objectOf(members: Member[]): JsonObject {
  const values = new Map<string, unknown>();
  for (const [key, value] of members) {
    if (!values.has(key)) values.set(key, value);
    else if (!sameJson(values.get(key), value)) throw MALFORMED;
  }
  return Object.fromEntries(values);
}
