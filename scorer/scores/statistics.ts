export type Interval = [low: number, high: number];

export const Z_95 = 1.959963984540054;

export function wilson(rate: number, n: number): Interval {
  if (n === 0) return [0, 1];
  const spread = (Z_95 * Z_95) / n;
  const centre = (rate + spread / 2) / (1 + spread);
  const half = (Z_95 * Math.sqrt((rate * (1 - rate)) / n + spread / (4 * n))) / (1 + spread);
  return [rate === 0 ? 0 : centre - half, rate === 1 ? 1 : centre + half];
}

export interface Cluster {
  n: number;
  sum: number;
}

export function addToCluster<Key>(clusters: Map<Key, Cluster>, key: Key, value: number): void {
  const cluster = clusters.get(key) ?? { n: 0, sum: 0 };
  cluster.n++;
  cluster.sum += value;
  clusters.set(key, cluster);
}

/** The mean over all observations, and its cluster-robust variance (NaN with one cluster). */
export function clusteredMean(clusters: Cluster[]): { mean: number; variance: number } {
  const n = clusters.reduce((total, cluster) => total + cluster.n, 0);
  const mean = clusters.reduce((total, cluster) => total + cluster.sum, 0) / n;
  const squares = clusters.reduce((total, cluster) => total + (cluster.sum - mean * cluster.n) ** 2, 0);
  return {
    mean,
    variance: clusters.length < 2 ? Number.NaN : (squares / n ** 2) * (clusters.length / (clusters.length - 1)),
  };
}

/** Wilson's interval at the sample size that the clusters are worth, which is never more than the distinct questions. */
export function clusteredWilson(clusters: Cluster[], questions: number): Interval {
  if (clusters.length === 0) return [0, 1];
  const { mean, variance } = clusteredMean(clusters);
  return wilson(mean, variance > 0 ? Math.min(questions, (mean * (1 - mean)) / variance) : questions);
}
