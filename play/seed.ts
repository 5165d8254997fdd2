import { InputError } from "../scorer/core/errors.js";
import { excerpt } from "../scorer/core/json.js";
import { LARGEST_COPY } from "../scorer/episodes/catalogue.js";

/** For a seed that a program hands in. */
export function requireSeed(seed: unknown): number {
  if (typeof seed === "number" && Number.isInteger(seed) && seed >= 0 && seed <= LARGEST_COPY) return seed;
  throw new InputError(`"seed" is ${excerpt(seed)}`, `use a whole number from 0 to ${LARGEST_COPY}`);
}
