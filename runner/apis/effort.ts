// Reasoning effort for the models that take a number of tokens instead of a level.
/** The largest is the most that every Gemini 2.5 model takes. */
const BUDGETS = new Map([
  ["minimal", 1024],
  ["low", 2048],
  ["medium", 4096],
  ["high", 16_384],
  ["xhigh", 24_576],
  ["max", 24_576],
]);
/** The least that Claude takes. */
const SMALLEST_BUDGET = 1024;

/**
 * Thinking counts towards the output cap, so a quarter of the cap is left for the answer.
 * Undefined for a level that we do not know, which is then sent as it is for the provider to judge.
 */
export function thinkingBudget(effort: string, maxTokens: number): number | undefined {
  const wanted = BUDGETS.get(effort);
  return wanted && Math.max(SMALLEST_BUDGET, Math.min(wanted, Math.floor(maxTokens * 0.75)));
}
