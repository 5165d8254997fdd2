import type { Scored } from "./score.js";

/**
 * A verdict as a line of JSON: the stored record's keys, then the judgement. `text` is the record's own line, if the
 * record is just what it says. Extending it is quick, and keeps a number that parsing would round, such as a 20-digit id.
 */
export function verdictLine({ stored, judgement }: Pick<Scored, "stored" | "judgement">, text?: string): string {
  const wasJudged = Object.keys(judgement).some((key) => key in stored);
  if (text && !wasJudged) return `${text.slice(0, -1)},${JSON.stringify(judgement).slice(1)}\n`;
  // Without a prototype, "__proto__" is a key like any other.
  return `${JSON.stringify(Object.assign(Object.create(null), stored, judgement))}\n`;
}
