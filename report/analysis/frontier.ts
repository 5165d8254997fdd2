// Which models nothing beats on both score and cost.
import type { Standing } from "./leaderboard.js";
import type { PerAnswer } from "./usage.js";

/** For each ranked run that states the cost, whether no other is as good on both and better on one. Empty with fewer than two. */
export function unbeatenOn(standings: Standing[], cost: keyof PerAnswer): Map<Standing, boolean> {
  const points = standings.flatMap((standing) => {
    const { rank, score, per_answer } = standing;
    const spent = per_answer[cost];
    return rank === null || score === null || spent === null ? [] : { standing, score, spent };
  });
  const isBeaten = ({ score, spent }: (typeof points)[number]): boolean =>
    points.some(
      (other) => other.score >= score && other.spent <= spent && (other.score > score || other.spent < spent),
    );
  return new Map(points.length < 2 ? [] : points.map((point) => [point.standing, !isBeaten(point)]));
}
