// Tokens, cost and signs of reasoning, gathered as the records go by.
import { callsText, isCutOff, type NormalGeneration } from "../../scorer/records.js";
import { afterReasoning } from "../../scorer/reply/reasoning.js";

export const USAGE_KEYS = ["input_tokens", "output_tokens", "reasoning_tokens", "cost_usd", "cut_off"] as const;

/** A sum over the `known` answers that state the figure. Null if none does. */
export type Total = { total: number; known: number } | null;

export interface Reasoning {
  /** Null if nothing shows either way. */
  reasons: boolean | null;
  source: "reported" | "inferred" | "unknown";
}

/** A token for every character is more than visible text takes. The slack covers a tool call's own markup. */
function isFarBeyond(outputTokens: number, visibleCharacters: number): boolean {
  return outputTokens > visibleCharacters + 40;
}

export class UsageTally {
  answers = 0;
  readonly totals = Object.fromEntries(USAGE_KEYS.map((key) => [key, null])) as Record<
    (typeof USAGE_KEYS)[number],
    Total
  >;
  reportedReasoning = 0;
  hiddenOutput = 0;

  add(generation: NormalGeneration): void {
    const { usage, finish_reason, reply, reasoning } = generation as NormalGeneration & { reasoning?: unknown };
    const cutOff = finish_reason ? Number(isCutOff(generation)) : undefined;
    this.answers++;
    for (const key of USAGE_KEYS) {
      const value = key === "cut_off" ? cutOff : usage?.[key];
      if (typeof value !== "number") continue;
      this.totals[key] ??= { total: 0, known: 0 };
      this.totals[key].total += value;
      this.totals[key].known++;
    }
    if (usage?.reasoning_tokens) this.reportedReasoning++;
    const visible = afterReasoning(reply).length + callsText(generation).length;
    if (reasoning || isFarBeyond(usage?.output_tokens ?? 0, visible)) this.hiddenOutput++;
  }
}

/** Models that think only when they need to still count, so a fifth of the answers is enough. */
const REASONING_SHARE = 0.2;

export function reasoningOf(tallies: UsageTally[]): Reasoning {
  const share = (count: (tally: UsageTally) => number): number =>
    tallies.reduce((sum, tally) => sum + count(tally), 0) / tallies.reduce((sum, tally) => sum + tally.answers, 0);
  if (share((tally) => tally.reportedReasoning) >= REASONING_SHARE) return { reasons: true, source: "reported" };
  if (share((tally) => tally.hiddenOutput) >= REASONING_SHARE) return { reasons: true, source: "inferred" };
  if (share((tally) => tally.totals.reasoning_tokens?.known ?? 0) >= 0.5) return { reasons: false, source: "reported" };
  if (share((tally) => tally.totals.output_tokens?.known ?? 0) >= 0.5) return { reasons: false, source: "inferred" };
  return { reasons: null, source: "unknown" };
}
