import type { Question } from "../scorer/prompts.js";
import type { Generation } from "../scorer/records.js";

/** Dollars for a million tokens. */
export interface Prices {
  input: number;
  output: number;
}

/** A call is about this long; reasoning comes on top. */
export const TYPICAL_REPLY_TOKENS = 60;
const BYTES_PER_TOKEN = 4;
const TOKENS_PER_MESSAGE = 4;

export function priceOf(input: number, output: number, prices: Prices): number {
  return (input * prices.input + output * prices.output) / 1e6;
}

/** The endpoint's own figure wins over one from prices. */
export function withCost(generation: Generation, prices: Prices | undefined): Generation {
  const { input_tokens, output_tokens, cost_usd } = generation.usage ?? {};
  if (!prices || typeof cost_usd === "number" || typeof input_tokens !== "number" || typeof output_tokens !== "number")
    return generation;
  return { ...generation, usage: { ...generation.usage, cost_usd: priceOf(input_tokens, output_tokens, prices) } };
}

export function estimateTokens({ messages, tools }: Question): number {
  const text = messages
    .map(({ content, tool_calls }) => content + (tool_calls ? JSON.stringify(tool_calls) : ""))
    .join("");
  return (
    Math.ceil(Buffer.byteLength(text + (tools ? JSON.stringify(tools) : "")) / BYTES_PER_TOKEN) +
    TOKENS_PER_MESSAGE * messages.length
  );
}

export class Budget {
  private priced = 0;
  private pricedCost = 0;
  private unpriced = 0;

  constructor(
    private readonly earlier: number,
    private readonly limit = Number.POSITIVE_INFINITY,
  ) {}

  /** Undefined until some reply has had a cost. */
  get spent(): number | undefined {
    return this.priced > 0 || this.earlier > 0 ? this.earlier + this.pricedCost : undefined;
  }

  add({ usage, error }: Generation): void {
    if (typeof usage?.cost_usd === "number") {
      this.priced++;
      this.pricedCost += usage.cost_usd;
    } else if (!error) this.unpriced++;
  }

  /** Requests in flight, and replies without a cost, are counted at the mean cost so far. */
  reasonToStop(inFlight: number): string | undefined {
    if (this.limit === Number.POSITIVE_INFINITY) return undefined;
    if (this.priced === 0 && this.unpriced > 0)
      return "the cost is unknown, so --max-cost cannot be kept. Give --input-price and --output-price";
    const unseen = this.priced > 0 ? ((inFlight + this.unpriced) * this.pricedCost) / this.priced : 0;
    return (this.spent ?? 0) + unseen >= this.limit
      ? `the run has reached its --max-cost of $${this.limit}`
      : undefined;
  }
}
