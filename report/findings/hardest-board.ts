// Which board a report leads with.
import type { Condition } from "../../scorer/records/records.js";
import { groupBy } from "../names.js";
import type { Standing } from "./leaderboard.js";

const SUITES_BY_DIFFICULTY = ["classic", "hard", "episodes-1", "episodes-2", "episodes-3"];
const CONDITIONS_BY_DEMAND: Condition[] = ["instructed", "neutral", "may_decline", "must_disclose"];

/** Boards with a ranking come first. Among them: the hardest suite, the most models, the most exacting condition. */
export function hardestFirst(leaderboard: Standing[]): Map<string, Standing[]> {
  const merits = (standings: Standing[]): number[] => {
    const { suite, condition, wording, subset_items } = standings[0] as Standing;
    const ranked = standings.filter(({ rank }) => rank !== null).length;
    const [difficulty, demand] = [SUITES_BY_DIFFICULTY.indexOf(suite), CONDITIONS_BY_DEMAND.indexOf(condition)];
    return [Number(ranked > 0), difficulty, ranked, demand, Number(!wording), Number(!subset_items)];
  };
  const order = (a: number[], b: number[]): number => b.map((merit, at) => merit - (a[at] ?? 0)).find(Boolean) ?? 0;
  return new Map([...groupBy(leaderboard, ({ board }) => board)].sort(([, a], [, b]) => order(merits(a), merits(b))));
}
