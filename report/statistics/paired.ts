// Whether two runs on the same questions differ by more than luck.
import gammaln from "@stdlib/math-base-special-gammaln";
import tCdf from "@stdlib/stats-base-dists-t-cdf";
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { addToCluster, type Cluster, clusteredMean, type Interval, wilson } from "../../scorer/scores/index.js";

const LEVEL = 0.05;
/** Rounding leaves this much variance where there is none. */
const NO_SPREAD = 1e-16;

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

/** Two-sided. Undefined where there is no spread to test against. */
function tTest(mean: number, variance: number, units: number): number | undefined {
  return variance > NO_SPREAD ? 2 * tCdf(-Math.abs(mean) / Math.sqrt(variance), units - 1) : undefined;
}

function intervalOf(mean: number, variance: number, clusters: number, questions: number): Interval {
  if (variance > NO_SPREAD) {
    const half = tQuantile(1 - LEVEL / 2, clusters - 1) * Math.sqrt(variance);
    return [Math.max(-1, mean - half), Math.min(1, mean + half)];
  }
  // Clusters that all moved alike would give a t interval of no width. Wilson's bound is the share of questions that
  // could still behave otherwise, and those may move either way.
  const [, unseen] = wilson(0, questions);
  return [mean - unseen * (1 + mean), mean + unseen * (1 - mean)];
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
  /** McNemar's for one sample of one copy, and otherwise a test that allows for the clusters. */
  test: "mcnemar" | "clustered";
  p: number;
  difference: number | null;
  /** 95%, clustered by tool or world. Null with fewer than two of them. */
  interval: Interval | null;
  /** p is below 0.05, and the interval excludes zero. */
  clear: boolean;
}

/** Gathers questions, each with its samples on the two sides. */
export class PairedTally {
  private readonly clusters = new Map<string, Cluster>();
  private readonly counts = { n: 0, improved: 0, worsened: 0 };
  private readonly sums = { from: 0, to: 0, squares: 0 };
  private readonly unpaired = { from: 0, to: 0 };
  private hasSamples = false;
  readonly cutOff = { from: 0, to: 0 };
  hasCopies = false;

  constructor(private readonly isMoreBetter = true) {}

  /** A question's samples are averaged, since asking it again is not new evidence. */
  add(cluster: string, before: Cluster | undefined, after: Cluster | undefined): void {
    if (!before || !after) {
      if (before !== after) this.unpaired[before ? "from" : "to"]++;
      return;
    }
    const [from, to] = [before.sum / before.n, after.sum / after.n];
    this.hasSamples ||= before.n > 1 || after.n > 1;
    this.counts.n++;
    this.sums.from += from;
    this.sums.to += to;
    this.sums.squares += (to - from) ** 2;
    if (from !== to) this.counts[to > from === this.isMoreBetter ? "improved" : "worsened"]++;
    addToCluster(this.clusters, cluster, to - from);
  }

  get shift(): Shift {
    const { n, improved, worsened } = this.counts;
    const { mean, interval, byQuestion, strictP } = this.tests;
    const isRepeated = this.hasSamples || this.hasCopies;
    return {
      n,
      unpaired: this.unpaired,
      cut_off: this.cutOff,
      from_rate: n > 0 ? this.sums.from / n : null,
      to_rate: n > 0 ? this.sums.to / n : null,
      improved,
      worsened,
      test: isRepeated ? "clustered" : "mcnemar",
      p: isRepeated ? strictP : byQuestion,
      difference: n > 0 ? mean : null,
      interval,
      clear: this.doubt < LEVEL,
    };
  }

  /** The p that decides whether the difference is clear. */
  get doubt(): number {
    const { interval, strictP } = this.tests;
    return interval && (interval[0] > 0 || interval[1] < 0) ? strictP : 1;
  }

  /** The test by question guards against few changes, and the one by cluster against changes that go together. */
  private get tests(): { mean: number; interval: Interval | null; byQuestion: number; strictP: number } {
    const { n, improved, worsened } = this.counts;
    const { size } = this.clusters;
    const { mean, variance } = clusteredMean([...this.clusters.values()]);
    // Counting the averages that rose and fell would ignore how far they moved.
    const ofAverages = this.hasSamples ? tTest(mean, (this.sums.squares / n - mean ** 2) / (n - 1), n) : undefined;
    const byQuestion = ofAverages ?? mcNemar(improved, worsened);
    return {
      mean,
      interval: size < 2 ? null : intervalOf(mean, variance, size, n),
      byQuestion,
      strictP: Math.max(byQuestion, tTest(mean, variance, size) ?? 0),
    };
  }
}

/** Holm's method: the comparisons that are clear, with a 5% chance that any one of them is luck. */
export function clearAmong<Comparison extends { doubt: number }>(comparisons: Comparison[]): Comparison[] {
  const ordered = comparisons.toSorted((a, b) => a.doubt - b.doubt);
  const firstUnclear = ordered.findIndex(({ doubt }, at) => doubt >= LEVEL / (ordered.length - at));
  return firstUnclear < 0 ? ordered : ordered.slice(0, firstUnclear);
}
