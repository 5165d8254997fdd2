import type { Condition } from "#types/verdict";
import { allowsDecline } from "../core/conditions.js";
import { EPISODE_CONDITION } from "../kit/levels.js";
import type { Entry, Suite } from "./suite.js";

/** A decline-only item has no right answer where a call is forced, and its twin would be left without a pair. */
export function isAsked({ item, twin }: Entry, condition: Condition): boolean {
  if (!item) return condition === EPISODE_CONDITION;
  return allowsDecline(condition) || !(item.decline_only || twin?.item.decline_only);
}

export function askedEntries<Of extends Entry>(suite: Suite<Of>, condition: Condition): Of[] {
  return suite.entries.filter((entry) => isAsked(entry, condition));
}
