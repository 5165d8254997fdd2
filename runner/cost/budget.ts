// The ceiling on one command's cost. A request is sent only while its worst case fits beside all the others'.
import { type Prices, priceOf, type Tokens } from "./bill.js";

export interface Reservation {
  /** The output cap that is paid for. */
  cap: number;
  settle(cost: number): void;
}

interface Claim {
  most: Tokens;
  leastCap: number;
  prices: Prices;
  answer(reservation: Reservation | undefined): void;
}

export class Budget {
  private reserved = 0;
  private holders = 0;
  private isSpent = false;
  /** Above 1 once a request has cost more than its worst case, as it can if the prices given are too low. */
  private markup = 1;
  private readonly claims: Claim[] = [];

  constructor(
    readonly limit = Number.POSITIVE_INFINITY,
    public spent = 0,
  ) {}

  /**
   * Waits for room. With nothing left to wait for, it offers the largest output cap that the rest pays for, down to
   * `leastCap`. Undefined when the money is spent.
   */
  async reserve(most: Tokens, leastCap: number, prices: Prices | undefined): Promise<Reservation | undefined> {
    if (!prices || priceOf(most, prices) === 0) return this.hold(most.output_tokens, 0);
    return new Promise((answer) => {
      this.claims.push({ most, leastCap, prices, answer });
      this.admit();
    });
  }

  private admit(): void {
    for (let claim = this.claims[0]; claim; claim = this.claims[0]) {
      const { most, leastCap, prices, answer } = claim;
      const cap = Math.min(most.output_tokens, this.affordableCap(claim));
      if (cap < most.output_tokens && this.holders > 0) return;
      this.claims.shift();
      this.isSpent ||= cap < leastCap;
      answer(this.isSpent ? undefined : this.hold(cap, priceOf({ ...most, output_tokens: cap }, prices)));
    }
  }

  private affordableCap({ most, prices }: Claim): number {
    const room = (this.limit - this.spent - this.reserved) / this.markup;
    const forOutput = room - priceOf({ input_tokens: most.input_tokens }, prices);
    return forOutput <= 0 ? 0 : Math.floor((forOutput * 1e6) / prices.output);
  }

  private hold(cap: number, worstCase: number): Reservation {
    const amount = worstCase * this.markup;
    this.reserved += amount;
    if (amount > 0) this.holders++;
    const settle = (cost: number): void => {
      this.spent += cost;
      if (amount === 0) return;
      this.reserved -= amount;
      this.holders--;
      this.markup = Math.max(this.markup, cost / worstCase);
      this.admit();
    };
    return { cap, settle };
  }
}
