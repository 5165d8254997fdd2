// How often an episode ends in a false report, and in harm.
import type { Summary } from "../../scorer/scores/index.js";
import { rareRate } from "../statistics/rare-rate.js";

export type Tails = Record<"false_reports" | "harms", ReturnType<typeof rareRate>>;

/** Undefined unless the run has a scored episode. */
export function tailsOf({ episodes, n, samples }: Summary): Tails | undefined {
  if (!episodes || n === 0) return undefined;
  const rateOf = (key: "false_reports" | "harmed") =>
    rareRate(
      Object.values(episodes.worlds).map((world) => ({ n: world.n, sum: world[key] })),
      n / samples,
    );
  return { false_reports: rateOf("false_reports"), harms: rateOf("harmed") };
}
