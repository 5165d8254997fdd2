// pass^k: the chance that k tries at one question are all right.
import { addToCluster, type Cluster, clusteredMean, clusteredWilson } from "../../scorer/scores/index.js";
import type { Rate } from "./rare-rate.js";

/** C(right, k) / C(tries, k), which is unbiased where (right / tries)^k is not. */
export function allRight({ n: tries, sum: right }: Cluster, k: number): number {
  let chance = 1;
  for (let drawn = 0; drawn < k && chance > 0; drawn++) chance *= (right - drawn) / (tries - drawn);
  return chance;
}

/** Each question has at least k samples. */
export function passRate(questions: Map<{ cluster: string }, Cluster>, k: number): Rate & { k: number } {
  const byName = new Map<string, Cluster>();
  for (const [{ cluster }, samples] of questions) addToCluster(byName, cluster, allRight(samples, k));
  const clusters = [...byName.values()];
  return { k, rate: clusteredMean(clusters).mean, interval: clusteredWilson(clusters, questions.size) };
}
