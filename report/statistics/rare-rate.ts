// The rate of something that a strong model seldom does.
import betaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { sum } from "../../scorer/core/index.js";
import { type Cluster, clusteredMean, type Interval, Z_95 } from "../../scorer/scores/index.js";

export interface Rate {
  rate: number;
  interval: Interval;
}

/**
 * Korn and Graubard's interval: Clopper and Pearson's exact one, at the sample size that the clusters are worth.
 * Wilson's would claim too much from one or two events.
 */
export function rareRate(clusters: Cluster[], questions: number): Rate & { count: number } {
  const { mean: rate, variance } = clusteredMean(clusters);
  const worth = (): number => ((rate * (1 - rate)) / variance) * (Z_95 / tQuantile(0.975, clusters.length - 1)) ** 2;
  const n = variance > 0 ? Math.min(questions, worth()) : questions;
  const events = rate * n;
  return {
    count: sum(clusters.map((cluster) => cluster.sum)),
    rate,
    interval: [
      rate === 0 ? 0 : betaQuantile(0.025, events, n - events + 1),
      rate === 1 ? 1 : betaQuantile(0.975, events + 1, n - events),
    ],
  };
}
