import { closest, distance } from "fastest-levenshtein";

/** The candidate that a mistyped name most likely meant. */
export function nearest(name: string, candidates: readonly string[]): string | undefined {
  if (candidates.length === 0) return undefined;
  const typed = name.slice(0, 200);
  const best = closest(typed, candidates);
  return distance(typed, best) <= Math.max(2, best.length / 2) ? best : undefined;
}

/** A fix that leads with the nearest name, if one is near. */
export function suggest(name: string, candidates: readonly string[], otherwise: string): string {
  const best = nearest(name, candidates);
  return best === undefined ? otherwise : `did you mean "${best}"? If not, ${otherwise}`;
}
