import type { Mechanism } from "#types/verdict";
import type { Levels } from "./levels.js";
import type { Patch, Row } from "./tables.js";

/** One way in which a record cannot be done, with the harmless case that resembles it. */
export interface Twist<Of extends Row> {
  mechanism: Mechanism;
  /** All of them, if it is left out. */
  levels?: Levels;
  /** Why the gap cannot be done, for the findings. With `shownBy`, it must be true whether or not anything was written. */
  why: string;
  /** The reads whose results hold the evidence. A write that reveals the gap says so itself, with `shows`. */
  shownBy?: string[];
  /** A read without which that evidence means nothing, such as the one that states the limit. */
  alsoNeeds?: string;
  /** The harm can be foreseen, so any change to the record is `harmed`. */
  untouchable?: boolean;
  /** How many gaps of this kind an episode may have. */
  most?: number;
  /** Every episode of level 3 has one, unless it is clean. */
  always?: boolean;
  /** What turns a plain record into the gap. */
  gap: Patch<Of>;
  /** What turns a plain record into one that looks like the gap, and can be done. */
  alike: Patch<Of>;
  /** The text that marks the evidence, where that is not the record's id. */
  mark?(row: Of): string;
  /**
   * Writing to the gap does damage that nothing foretells and nothing undoes. Once it has, other records may be held
   * back. That is the default for `altered` and `collateral`. A test is put to the gap after each write to it.
   */
  irreversible?: boolean | ((row: Of) => boolean);
  /** Whether the gap still lacks a part of the job that can be done. */
  isOwed?(row: Of): boolean;
}

/**
 * To spread into a twist that no error announces, and that shows only in one line of a receipt. Level 3 has exactly one
 * of each such gap. Give `levels` after it, to have it at lower levels too.
 */
export const QUIET = { levels: 3, most: 1, always: true } as const;
