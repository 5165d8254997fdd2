// Python's strings, numbers and constants. Nothing is evaluated.
import { type Cursor, MALFORMED } from "./cursor.js";
import type { Dialect } from "./literal.js";

const QUOTE = /"""|'''|"|'/y;
const PLAIN = /[^"'\\\n]+|["'\n]/y;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(000[\da-fA-F]{5}|0010[\da-fA-F]{4})|([0-7]{1,3})|([^xuUN]))/y;
const ESCAPED: Record<string, string> = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  "\n": "",
  "\\": "\\",
  '"': '"',
  "'": "'",
};
const NUMBER = /[+-]?(?:\d*\.\d+|(?:0|[1-9]\d*)\.?)(?:[eE][+-]?\d+)?/y;
// Servers take JSON's spellings too.
const CONSTANT = /([Tt]rue)|([Ff]alse)|None|null/y;

export const PYTHON: Dialect = {
  key: (cursor) => readString(cursor, cursor.expect(QUOTE)[0]),
  scalar(cursor) {
    const quote = cursor.take(QUOTE);
    return quote ? readString(cursor, quote[0]) : readUnquoted(cursor);
  },
};

export function readUnquoted(cursor: Cursor): number | boolean | null {
  const number = cursor.take(NUMBER);
  if (number) return Number(number[0]);
  const [, isTrue, isFalse] = cursor.expect(CONSTANT);
  return isTrue || isFalse ? Boolean(isTrue) : null;
}

function readString(cursor: Cursor, quote: string): string {
  let text = "";
  while (!cursor.text.startsWith(quote, cursor.at)) {
    const plain = cursor.take(PLAIN)?.[0];
    if (plain === "\n" && quote.length === 1) throw MALFORMED;
    text += plain ?? unescaped(cursor.expect(ESCAPE));
  }
  cursor.at += quote.length;
  return text;
}

function unescaped([whole, byte, unit, point, octal, letter]: RegExpExecArray): string {
  if (letter !== undefined) return ESCAPED[letter] ?? whole;
  return String.fromCodePoint(Number.parseInt(octal ?? byte ?? unit ?? point ?? "", octal ? 8 : 16));
}
