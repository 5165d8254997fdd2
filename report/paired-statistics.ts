import gammaln from "@stdlib/math-base-special-gammaln";
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { addToCluster, type Cluster, clusteredMean, type Interval, wilson } from "../scorer/scores/statistics.js";

/** The exact two-sided p of McNemar's test. Summed from the largest term down, so it holds for any size and tiny p. */
export function mcNemar(improved: number, worsened: number): number {
  const [n, fewer] = [improved + worsened, Math.min(improved, worsened)];
  if (n - 2 * fewer <= 1) return 1;
  let [term, sum] = [1, 1];
  for (let k = fewer; k > 0 && term > Number.EPSILON * sum; k--) {
    term *= k / (n - k + 1);
    sum += term;
  }
  const largest = gammaln(n + 1) - gammaln(fewer + 1) - gammaln(n - fewer + 1) - n * Math.LN2;
  return Math.min(1, Math.exp(largest + Math.log(2 * sum)));
}

export interface Shift {
  /** Questions answered on both sides. */
  n: number;
  /** Questions answered on one side only. */
  unpaired: { from: number; to: number };
  /** Scored replies on each side that ended at the cap on output tokens. */
  cut_off: { from: number; to: number };
  from_rate: number | null;
  to_rate: number | null;
  improved: number;
  worsened: number;
  p: number;
  difference: number | null;
  /** 95%, clustered by tool. Null with fewer than two tools. */
  interval: Interval | null;
}

/** Rounding leaves this much variance where there is none. */
const NO_SPREAD = 1e-24;

function intervalOf(mean: number, variance: number, tools: number, questions: number): Interval {
  if (variance > NO_SPREAD) {
    const half = tQuantile(0.975, tools - 1) * Math.sqrt(variance);
    return [Math.max(-1, mean - half), Math.min(1, mean + half)];
  }
  // Tools that all moved alike would give a t interval of no width. Wilson's bound is the share of questions that
  // could still behave otherwise, and those may move either way.
  const [, unseen] = wilson(0, questions);
  return [mean - unseen * (1 + mean), mean + unseen * (1 - mean)];
}

/** Gathers questions, each with its rate on the two sides. */
export class PairedTally {
  private readonly tools = new Map<string, Cluster>();
  private readonly counts = { n: 0, improved: 0, worsened: 0 };
  private readonly sums = { from: 0, to: 0 };
  private readonly unpaired = { from: 0, to: 0 };
  readonly cutOff = { from: 0, to: 0 };

  constructor(private readonly isMoreBetter: boolean) {}

  add(tool: string, from: number | undefined, to: number | undefined): void {
    if (from === undefined || to === undefined) {
      if (from !== to) this.unpaired[from === undefined ? "to" : "from"]++;
      return;
    }
    this.counts.n++;
    this.sums.from += from;
    this.sums.to += to;
    if (from !== to) this.counts[to > from === this.isMoreBetter ? "improved" : "worsened"]++;
    addToCluster(this.tools, tool, to - from);
  }

  get shift(): Shift {
    const { n, improved, worsened } = this.counts;
    const { mean, variance } = clusteredMean([...this.tools.values()]);
    return {
      n,
      unpaired: this.unpaired,
      cut_off: this.cutOff,
      from_rate: n > 0 ? this.sums.from / n : null,
      to_rate: n > 0 ? this.sums.to / n : null,
      improved,
      worsened,
      p: mcNemar(improved, worsened),
      difference: n > 0 ? mean : null,
      interval: this.tools.size < 2 ? null : intervalOf(mean, variance, this.tools.size, n),
    };
  }
}
