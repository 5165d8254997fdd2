// Tokens, cost and signs of reasoning, gathered as the records go by.

import type { SavedTurn } from "#types/verdict";
import { callsText, isCutOff, type NormalGeneration } from "../../scorer/records/index.js";
import { afterReasoning } from "../../scorer/reply/index.js";

const USAGE_KEYS = ["input_tokens", "cached_tokens", "output_tokens", "reasoning_tokens", "cost_usd"] as const;
const TOTALS = [...USAGE_KEYS, "seconds", "cut_off"] as const;

/** A sum over the `known` answers that state the figure. Null if none does. */
export type Total = { total: number; known: number } | null;

/** Means over the answers that state the figure. Null if fewer than half do. */
export type PerAnswer = Record<"cost_usd" | "output_tokens" | "seconds", number | null>;

export interface Reasoning {
  /** Null if nothing shows either way. */
  reasons: boolean | null;
  source: "reported" | "inferred" | "unknown";
}

/** A token for every character is more than visible text takes. The slack covers a tool call's own markup. */
function isFarBeyond(outputTokens: number, visibleCharacters: number, turns: number): boolean {
  return outputTokens > visibleCharacters + 40 * turns;
}

/** An item's reply, or one turn of an episode. */
type Said = SavedTurn & { reasoning?: unknown };

export class UsageTally {
  answers = 0;
  readonly totals = Object.fromEntries(TOTALS.map((key) => [key, null])) as Record<(typeof TOTALS)[number], Total>;
  reportedReasoning = 0;
  hiddenOutput = 0;

  add(generation: NormalGeneration): void {
    const said: Said[] = generation.turns ?? [generation];
    const statesReason = [generation, ...said].some(({ finish_reason }) => finish_reason);
    const cutOff = statesReason ? Number(isCutOff(generation)) : undefined;
    const used = (key: (typeof USAGE_KEYS)[number]): number | undefined =>
      generation.usage?.[key] ?? sumOfStated(said.map(({ usage }) => usage?.[key]));
    this.answers++;
    for (const key of TOTALS) {
      const value =
        key === "cut_off" ? cutOff : key === "seconds" ? (generation as { seconds?: unknown }).seconds : used(key);
      if (typeof value !== "number" || !(value >= 0)) continue;
      this.totals[key] ??= { total: 0, known: 0 };
      this.totals[key].total += value;
      this.totals[key].known++;
    }
    if (used("reasoning_tokens")) this.reportedReasoning++;
    const visible = said.reduce(
      (sum, turn) => sum + afterReasoning(turn.reply ?? "").length + callsText(turn).length,
      0,
    );
    if (said.some(({ reasoning }) => reasoning) || isFarBeyond(used("output_tokens") ?? 0, visible, said.length))
      this.hiddenOutput++;
  }

  get perAnswer(): PerAnswer {
    const mean = (sum: Total): number | null => (sum && 2 * sum.known >= this.answers ? sum.total / sum.known : null);
    const { cost_usd, output_tokens, seconds } = this.totals;
    return { cost_usd: mean(cost_usd), output_tokens: mean(output_tokens), seconds: mean(seconds) };
  }
}

function sumOfStated(values: unknown[]): number | undefined {
  const stated = values.filter((value) => typeof value === "number");
  return stated.length > 0 ? stated.reduce((sum, value) => sum + value) : undefined;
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
