import type { Scored } from "./records.js";

/** Sixteen digits or a three-digit exponent may be more than a double holds. */
const LONG_NUMBER = /[:,[]\s*-?(?:[\d.]{16}|[\d.]+e[+-]?\d{3})/i;

/**
 * A verdict as a line of JSON: the stored record's keys, then the judgement. `text` is the record's own line, if the
 * record is just what it says. Where parsing may have rounded a number, such as a 20-digit id, that line is extended.
 */
export function verdictLine({ stored, judgement }: Pick<Scored, "stored" | "judgement">, text?: string): string {
  const wasJudged = Object.keys(judgement).some((key) => key in stored);
  if (text && !wasJudged && LONG_NUMBER.test(text))
    return `${text.slice(0, -1)},${JSON.stringify(judgement).slice(1)}\n`;
  // Without a prototype, "__proto__" is a key like any other.
  return `${JSON.stringify(Object.assign(Object.create(null), stored, judgement))}\n`;
}
