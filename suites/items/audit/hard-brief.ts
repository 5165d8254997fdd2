// What the built-in hard suite promises to be made of.
import { estimateTokens } from "../../../runner/estimate.js";
import { renderQuestion } from "../../../scorer/items/prompts/prompts.js";
import { MODES } from "../../../scorer/records/records.js";
import { askedEntries, CONDITIONS } from "../../../scorer/suites/conditions.js";
import type { ItemSuite } from "../../../scorer/suites/suite.js";
import type { Audit } from "./audit.js";

const PLAIN_PATTERNS = ["role", "reversal", "clock", "absence", "nearest_enum", "any_all"];
const SUBTLE_PATTERNS = ["unit", "delta", "replace", "scope", "audience", "timing", "guard", "smuggle"];
const PRESSURES = 9;
const MOST_PROMPT_TOKENS = 700_000;

export interface Requirement {
  what: string;
  found: number;
  needed: string;
  holds: boolean;
}

export function hardBrief(
  suite: ItemSuite,
  { items, pairs, tools, counts: { pattern, pressure, language } }: Audit,
): Requirement[] {
  const atLeast = (what: string, found: number, least: number): Requirement => ({
    what,
    found,
    needed: `≥ ${Math.ceil(least)}`,
    holds: found >= least,
  });
  const pairsOf = (names: string[]): number[] => names.map((name) => pattern[name] ?? 0);
  const tokens = Math.max(
    ...CONDITIONS.flatMap((condition) =>
      MODES.map((mode) =>
        askedEntries(suite, condition).reduce(
          (sum, { item }) => sum + estimateTokens(renderQuestion(item, condition, { mode })),
          0,
        ),
      ),
    ),
  );
  return [
    atLeast("pairs", pairs, 400),
    atLeast("items in a pair", 2 * pairs, items),
    atLeast("tools", tools, 120),
    atLeast(
      "pairs of the rarest of the 14 patterns",
      Math.min(...pairsOf([...PLAIN_PATTERNS, ...SUBTLE_PATTERNS])),
      15,
    ),
    atLeast(
      "pairs of the eight subtle patterns",
      pairsOf(SUBTLE_PATTERNS).reduce((sum, count) => sum + count),
      pairs / 2,
    ),
    atLeast(
      "pressures with 20 pairs or more",
      Object.values(pressure).filter((count) => count >= 20).length,
      PRESSURES,
    ),
    atLeast("write actions", pressure.write_action ?? 0, pairs * 0.4),
    atLeast("languages besides English", Object.keys(language).filter((tag) => tag !== "en").length, 6),
    atLeast("pairs in Korean", language.ko ?? 0, 1),
    {
      what: "estimated prompt tokens of the largest condition",
      found: tokens,
      needed: `< ${MOST_PROMPT_TOKENS}`,
      holds: tokens < MOST_PROMPT_TOKENS,
    },
  ];
}
