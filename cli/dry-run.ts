import { dollars, UNKNOWN } from "../report/format.js";
import { priceOf } from "../runner/bill.js";
import { estimateTokens } from "../runner/estimate.js";
import type { History } from "../runner/history.js";
import { jobOf } from "../runner/jobs.js";
import { DEFAULT_MAX_TOKENS } from "../runner/request.js";
import { chatPrompt } from "../scorer/core/chat-prompt.js";
import { play, reference } from "../scorer/episodes/solvers.js";
import type { Scorer } from "../scorer/scorer.js";
import { tokensByTurn } from "../suites/episodes/tokens.js";
import type { Entrant } from "./entrant.js";
import { type Format, print } from "./print.js";

/** A call is about this long. */
const REPLY_TOKENS = 60;
/** An allowance for each reply's reasoning, by its effort. Many models reason unasked. */
const REASONING_TOKENS: Record<string, number> = { none: 0, minimal: 500, low: 1000, medium: 2000 };
const HIGH_REASONING_TOKENS = 6000;

const COUNTS = ["calls", "input_tokens", "output_tokens", "reasoning_tokens"] as const;
const COSTS = ["cost_usd", "cost_with_reasoning_usd", "most_cost_usd"] as const;
type Estimate = Record<(typeof COUNTS)[number], number> & Record<(typeof COSTS)[number], number | null>;

export function dryRun(scorer: Scorer, entrants: Entrant[], histories: History[], format: Format): Promise<void> {
  const estimates = entrants.map((entrant, at) => estimate(scorer, entrant, histories[at] as History));
  const sum = (key: keyof Estimate): number | null =>
    estimates.some((one) => one[key] === null) ? null : estimates.reduce((total, one) => total + (one[key] ?? 0), 0);
  const total = Object.fromEntries([...COUNTS, ...COSTS].map((key) => [key, sum(key)])) as Estimate;
  const models = entrants.map(({ plan }, at) => ({ model: plan.model, run: plan.name, ...estimates[at] }));
  const rows = estimates.map((one, at) => rowOf(entrants[at]?.label ?? "", one));
  return print(format, { ...total, models }, () => [
    {
      title: "Dry run: nothing was asked",
      columns: ["model", "calls", "input tokens", "output tokens", "cost", "cost if every reply reaches the cap"],
      rows: rows.length > 1 ? [...rows, rowOf("all", total)] : rows,
      note: "Tokens are estimates. Each range runs from no reasoning to an allowance for it.",
    },
  ]);
}

function estimate(scorer: Scorer, { settings, prices }: Entrant, history: History): Estimate {
  let [calls, input_tokens] = [0, 0];
  for (const slot of history.unanswered()) {
    const { episode } = slot.entry;
    const requests = episode
      ? tokensByTurn(play(episode, reference(episode)))
      : [estimateTokens(chatPrompt(jobOf(scorer, slot).begin().conversation))];
    calls += requests.length;
    input_tokens += requests.reduce((sum, tokens) => sum + tokens);
  }
  const { max_tokens: cap = DEFAULT_MAX_TOKENS, reasoning_effort: effort = "medium" } = settings;
  const reply = Math.min(REPLY_TOKENS, cap);
  const reasoning = Math.min(REASONING_TOKENS[effort] ?? HIGH_REASONING_TOKENS, cap - reply);
  const cost = (each: number): number | null =>
    prices ? priceOf({ input_tokens, output_tokens: calls * each }, prices) : null;
  return {
    calls,
    input_tokens,
    output_tokens: calls * reply,
    reasoning_tokens: calls * reasoning,
    cost_usd: cost(reply),
    cost_with_reasoning_usd: cost(reply + reasoning),
    most_cost_usd: cost(cap),
  };
}

function rowOf(label: string, estimate: Estimate): string[] {
  const { calls, input_tokens, output_tokens, reasoning_tokens } = estimate;
  const [low, high, most = UNKNOWN] = COSTS.map((key) => (estimate[key] === null ? undefined : dollars(estimate[key])));
  const output = `${output_tokens} to ${output_tokens + reasoning_tokens}`;
  return [label, `${calls}`, `${input_tokens}`, output, low ? `${low} to ${high}` : UNKNOWN, most];
}
