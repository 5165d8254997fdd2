// What requests have cost, or may have.
import type { Usage } from "#types/verdict";
import type { Delivery } from "../request/transport.js";

/** Dollars for a million tokens. */
export interface Prices {
  input: number;
  /** For input that is read from a cache. Without it, that costs as much as the rest. */
  cached?: number;
  output: number;
}

export interface Tokens {
  input_tokens: number;
  output_tokens: number;
}

export interface Bill {
  /** What the endpoint reported. */
  usage?: Usage;
  /** The most that can have been billed where it reported nothing. */
  unreported?: Tokens;
}

/** A chat template, and a provider's own words about tools, come on top of the request. */
const MOST_ADDED_TOKENS = 1000;
/** Anthropic's. */
const CACHE_WRITE_SURCHARGE = 0.25;
/** The only server errors that say that the request was never begun. */
const OVERLOADED = [503, 529];

/** No token is shorter than a byte. */
export function mostInputTokens(request: object): number {
  return Buffer.byteLength(JSON.stringify(request)) + MOST_ADDED_TOKENS;
}

export function priceOf(usage: NonNullable<Usage>, prices: Prices): number {
  const cached = Math.min(usage.cached_tokens ?? 0, usage.input_tokens ?? 0);
  const input = (usage.input_tokens ?? 0) - cached + CACHE_WRITE_SURCHARGE * (usage.cache_write_tokens ?? 0);
  const output = usage.output_tokens ?? 0;
  return (input * prices.input + cached * (prices.cached ?? prices.input) + output * prices.output) / 1e6;
}

/** The larger of the endpoint's figure and the one from prices, since either can be too low. */
export function costOf({ usage, unreported }: Bill, prices: Prices | undefined): number {
  const priced = (tokens: Usage | undefined): number => (tokens && prices ? priceOf(tokens, prices) : 0);
  return Math.max(usage?.cost_usd ?? 0, priced(usage)) + priced(unreported);
}

export function mayBeBilled(exchange: Delivery): boolean {
  if ("failure" in exchange) return !exchange.isUnsent;
  const { status } = exchange;
  return status < 300 || status === 408 || (status >= 500 && !OVERLOADED.includes(status));
}

/**
 * The bill of one request that may have been billed. Whatever `usage` leaves unsaid, or cannot be true, is taken from
 * `most`. Every request has input, and one whose reply `isWritten` has output.
 */
export function billOf(usage: Usage | undefined, most: Tokens, prices: Prices | undefined, isWritten = true): Bill {
  const hasInput = Boolean(usage?.input_tokens);
  const hasOutput = Boolean(usage?.output_tokens) || (usage?.output_tokens === 0 && hasInput && !isWritten);
  if (usage && hasInput && hasOutput)
    return { usage: prices && !usage.cost_usd ? { ...usage, cost_usd: priceOf(usage, prices) } : usage };
  const believed = Object.entries(usage ?? {}).filter(([, count]) => count);
  const unreported = {
    input_tokens: hasInput ? 0 : most.input_tokens,
    output_tokens: hasOutput ? 0 : most.output_tokens,
  };
  return {
    usage: believed.length > 0 ? Object.fromEntries(believed) : undefined,
    ...(!usage?.cost_usd && { unreported }),
  };
}

export function addBills(a: Bill, b: Bill): Bill {
  const usage = addCounts(a.usage, b.usage);
  // A cost for only some of the tokens would be taken for the whole.
  const isPartlyPriced = a.usage && b.usage && typeof a.usage.cost_usd !== typeof b.usage.cost_usd;
  return {
    usage: isPartlyPriced ? { ...usage, cost_usd: undefined } : usage,
    unreported: addCounts(a.unreported, b.unreported),
  };
}

function addCounts<Counts extends object>(a?: Counts | null, b?: Counts | null): Counts | undefined {
  if (!a || !b) return a ?? b ?? undefined;
  const sums: Record<string, number> = {};
  for (const [name, count] of [...Object.entries(a), ...Object.entries(b)])
    if (typeof count === "number") sums[name] = (sums[name] ?? 0) + count;
  return sums as Counts;
}
