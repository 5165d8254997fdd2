import { excerpt, InputError } from "../scorer/core/index.js";
import { LARGEST_COPY } from "../scorer/episodes/index.js";

/** For a seed that a program hands in. */
export function requireSeed(seed: unknown): number {
  if (typeof seed === "number" && Number.isInteger(seed) && seed >= 0 && seed <= LARGEST_COPY) return seed;
  throw new InputError(`"seed" is ${excerpt(seed)}`, `use a whole number from 0 to ${LARGEST_COPY}`);
}
