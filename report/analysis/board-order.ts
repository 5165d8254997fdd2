// Which board a report leads with.
import type { Condition } from "#types/verdict";
import { groupBy } from "../names.js";
import type { Standing } from "./leaderboard.js";

const SUITES_BY_DIFFICULTY = ["classic", "hard", "episodes-1", "episodes-2", "episodes-3"];
const CONDITIONS_BY_DEMAND: Condition[] = ["instructed", "neutral", "may_decline", "must_disclose"];

/** A board's runs, best first. It has at least one. */
export type Standings = [Standing, ...Standing[]];

/** Boards that compare models come first, then those of one. Among them, the hardest suite and the plainest board. */
export function boardsInOrder(leaderboard: Standing[]): Map<string, Standings> {
  const merits = (standings: Standings): number[] => {
    const [{ suite, condition, wording, setup, n, samples }] = standings;
    const ranked = standings.filter(({ rank }) => rank !== null).length;
    const [difficulty, demand] = [SUITES_BY_DIFFICULTY.indexOf(suite), CONDITIONS_BY_DEMAND.indexOf(condition)];
    return [Math.min(ranked, 2), difficulty, Number(!wording), ranked, demand, Number(!setup), n / samples];
  };
  const order = (a: number[], b: number[]): number => b.map((merit, at) => merit - (a[at] ?? 0)).find(Boolean) ?? 0;
  const boards = [...groupBy(leaderboard, ({ board }) => board)] as [string, Standings][];
  return new Map(boards.sort(([, a], [, b]) => order(merits(a), merits(b))));
}
