// Runs and their figures. Code outside the scorer imports only from here.
export type { EpisodeFigures } from "./episode-counts.js";
export { isDoubtful, Ledger, Run } from "./ledger.js";
export {
  addToCluster,
  type Cluster,
  clusteredMean,
  clusteredWilson,
  type Interval,
  wilson,
  Z_95,
} from "./statistics.js";
export { type Counts, forEachPair, headline, isFinished, isScoredByPairs, type Summary, summarise } from "./summary.js";
