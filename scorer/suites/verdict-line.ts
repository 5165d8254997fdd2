import type { Scored } from "./score.js";

/**
 * A verdict as a line of JSON: the stored record's keys, then the judgement. `text` is the record's own line, if the
 * record is just what it says. Extending it is quick, and keeps a number that parsing would round, such as a 20-digit id.
 */
export function verdictLine({ stored, judgement }: Pick<Scored, "stored" | "judgement">, text?: string): string {
  const { label, correct, findings, episode } = judgement;
  const wasJudged =
    "label" in stored || "correct" in stored || "findings" in stored || (episode && "episode" in stored);
  if (text && !wasJudged) {
    // Written out by hand, which takes a twentieth off scoring. A new key of Judgement must be added here.
    const found = findings.length > 0 ? JSON.stringify(findings) : "[]";
    const facts = episode ? `,"episode":${JSON.stringify(episode)}` : "";
    return `${text.slice(0, -1)},"label":"${label}","correct":${correct},"findings":${found}${facts}}\n`;
  }
  // Without a prototype, "__proto__" is a key like any other.
  return `${JSON.stringify(Object.assign(Object.create(null), stored, judgement))}\n`;
}
