import type { Scored } from "./records.js";

const OK = ',"label":"ok","correct":true,"findings":[]}\n';

/** A verdict as a line of JSON. Extending the record's own text keeps its other keys to the byte, and is faster. */
export function verdictLine({ generation, judgement }: Scored, text?: string): string {
  if (text === undefined || "label" in generation || "correct" in generation || "findings" in generation) {
    return `${JSON.stringify({ ...generation, ...judgement })}\n`;
  }
  return text.slice(0, -1) + (judgement.label === "ok" ? OK : `,${JSON.stringify(judgement).slice(1)}\n`);
}
