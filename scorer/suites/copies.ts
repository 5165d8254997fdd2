// Several copies of an episode suite, asked as one.
import type { Generation } from "#types/verdict";
import type { Suite } from "./suite.js";

/** The copies follow each other, and their entries stay those of their own copy. */
export function joinCopies(copies: Suite[]): Suite {
  const entries = copies.flatMap((copy) => copy.entries);
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  return { ...(copies[0] as Suite), copies: copies.length, entries, byId };
}

/** All that a run on this suite sets out to ask. */
export const wholeOf = (suite: Suite): Suite => suite.partOf ?? suite;

/** The keys that put a record in a run of several copies. An id alone tells only its own copy. */
export function copiesKeys(suite: Suite): Pick<Generation, "first_seed" | "copies"> {
  const { seed = 0, copies } = wholeOf(suite);
  return copies ? { first_seed: seed, copies } : {};
}
