import { dollars, UNKNOWN } from "../report/format.js";
import { estimateTokens, type Prices, priceOf, TYPICAL_REPLY_TOKENS } from "../runner/cost.js";
import type { History } from "../runner/history.js";
import { jobOf } from "../runner/jobs.js";
import type { Settings } from "../runner/request.js";
import type { Scorer } from "../scorer/scorer.js";
import { type Format, print } from "./print.js";

export function dryRun(
  scorer: Scorer,
  history: History,
  { max_tokens }: Settings,
  prices: Prices | undefined,
  format: Format,
): Promise<void> {
  let [calls, input] = [0, 0];
  for (const slot of history.unanswered()) {
    calls++;
    input += estimateTokens(jobOf(scorer, slot).question);
  }
  const output = calls * Math.min(TYPICAL_REPLY_TOKENS, max_tokens);
  const [cost, most] = [output, calls * max_tokens].map((tokens) => (prices ? priceOf(input, tokens, prices) : null));
  const row = [
    `${calls}`,
    `${input}`,
    `${output}`,
    ...[cost, most].map((amount) => (typeof amount === "number" ? dollars(amount) : UNKNOWN)),
  ];
  return print(
    format,
    { calls, input_tokens: input, output_tokens: output, cost_usd: cost, most_cost_usd: most },
    () => [
      {
        title: "Dry run: nothing was asked",
        columns: ["calls", "input tokens", "output tokens", "cost", "cost if every reply reaches the cap"],
        rows: [row],
        note: "Tokens are estimates. Reasoning adds to the output.",
      },
    ],
  );
}
