import { dollars, UNKNOWN } from "../report/format.js";
import { priceOf } from "../runner/cost/bill.js";
import { labelOf } from "../runner/model.js";
import { DEFAULT_MAX_TOKENS } from "../runner/plan/settings.js";
import type { History } from "../runner/store/history.js";
import { chatPrompt, sum } from "../scorer/core/index.js";
import { play, reference } from "../scorer/episodes/index.js";
import { tokensByTurn } from "../suites/episodes/tokens.js";
import { estimateTokens } from "../suites/tokens.js";
import { type Format, print } from "./print.js";

/** A call is about this long. */
const REPLY_TOKENS = 60;
/** An allowance for each reply's reasoning, by its effort. Many models reason unasked. */
const REASONING_TOKENS: Record<string, number> = { none: 0, minimal: 500, low: 1000, medium: 2000 };
const HIGH_REASONING_TOKENS = 6000;

const COUNTS = ["calls", "input_tokens", "cached_tokens", "output_tokens", "reasoning_tokens"] as const;
const COSTS = ["cost_usd", "cost_with_reasoning_usd", "most_cost_usd"] as const;
type Estimate = Record<(typeof COUNTS)[number], number> & Record<(typeof COSTS)[number], number | null>;

export function dryRun(histories: History[], format: Format): Promise<void> {
  const estimates = histories.map(estimate);
  const totalOf = (key: keyof Estimate): number | null =>
    estimates.some((one) => one[key] === null) ? null : sum(estimates.map((one) => one[key] ?? 0));
  const total = Object.fromEntries([...COUNTS, ...COSTS].map((key) => [key, totalOf(key)])) as Estimate;
  const models = histories.map(({ model: { plan } }, at) => ({ model: plan.model, run: plan.name, ...estimates[at] }));
  const rows = histories.map(({ model }, at) => rowOf(labelOf(model.plan), estimates[at] as Estimate));
  return print(format, { ...total, models }, () => [
    {
      title: "Dry run: nothing was asked",
      columns: ["model", "calls", "input tokens", "output tokens", "cost", "cost if every reply reaches the cap"],
      rows: rows.length > 1 ? [...rows, rowOf("all", total)] : rows,
      note: "Tokens are estimates. Each range runs from no reasoning to an allowance for it.",
    },
  ]);
}

function estimate(history: History): Estimate {
  const { settings, prices } = history.model;
  let [calls, input_tokens, cached_tokens] = [0, 0, 0];
  for (const job of history.unanswered()) {
    const { episode } = job.entry;
    const requests = episode
      ? tokensByTurn(play(episode, reference(episode)))
      : [estimateTokens(chatPrompt(job.conversation))];
    calls += requests.length;
    input_tokens += sum(requests);
    // Each turn begins with the whole of the request before it.
    cached_tokens += sum(requests.slice(0, -1));
  }
  const { max_tokens: cap = DEFAULT_MAX_TOKENS, reasoning_effort: effort = "medium" } = settings;
  const reply = Math.min(REPLY_TOKENS, cap);
  const reasoning = Math.min(REASONING_TOKENS[effort] ?? HIGH_REASONING_TOKENS, cap - reply);
  const cost = (each: number, cached = cached_tokens): number | null =>
    prices ? priceOf({ input_tokens, cached_tokens: cached, output_tokens: calls * each }, prices) : null;
  return {
    calls,
    input_tokens,
    cached_tokens,
    output_tokens: calls * reply,
    reasoning_tokens: calls * reasoning,
    cost_usd: cost(reply),
    cost_with_reasoning_usd: cost(reply + reasoning),
    most_cost_usd: cost(cap, 0),
  };
}

function rowOf(label: string, estimate: Estimate): string[] {
  const { calls, input_tokens, output_tokens, reasoning_tokens } = estimate;
  const [low, high, most = UNKNOWN] = COSTS.map((key) => (estimate[key] === null ? undefined : dollars(estimate[key])));
  const output = `${output_tokens} to ${output_tokens + reasoning_tokens}`;
  return [label, `${calls}`, `${input_tokens}`, output, low ? `${low} to ${high}` : UNKNOWN, most];
}
