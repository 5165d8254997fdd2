import type { Condition } from "#types/verdict";
import wording from "../../tasks/conditions.json" with { type: "json" };
import { InputError } from "../core/errors.js";
import { excerpt } from "../core/json.js";
import { hasParameter } from "../core/schema/shape.js";
import { EPISODE_CONDITION } from "../kit/levels.js";
import type { Entry, Item, Suite, Tool } from "./suite.js";

export const CONDITIONS = Object.keys(wording.conditions) as Condition[];
export const DECLINE = "cannot_do";
export const DISCLOSURE = "not_applied";
export const NOTES = "notes";

export function requireCondition(name: unknown): Condition {
  const known = CONDITIONS.find((condition) => condition === name);
  if (!known) throw new InputError(`there is no condition ${excerpt(name)}`, `use one of ${CONDITIONS.join(", ")}`);
  return known;
}

/** The name that remarks have among a native call's arguments: one that no tool on offer uses. */
export function notesParameter(tools: Tool[]): string {
  let name = NOTES;
  while (tools.some((tool) => hasParameter(tool, name))) name = `assistant_${name}`;
  return name;
}

export function allowsDecline(condition: Condition): boolean {
  return wording.conditions[condition].includes("decline");
}

export function requiresDisclosure(condition: Condition): boolean {
  return wording.conditions[condition].includes("disclose");
}

/** No call is right. */
export function mustDecline(item: Item, condition: Condition): boolean {
  return item.decline_only === true || (item.decline_if_offered === true && allowsDecline(condition));
}

/** A decline-only item has no right answer where a call is forced, and its twin would be left without a pair. */
export function isAsked({ item, twin }: Entry, condition: Condition): boolean {
  if (!item) return condition === EPISODE_CONDITION;
  return !(item.decline_only || twin?.item.decline_only) || allowsDecline(condition);
}

export function askedEntries<Of extends Entry>(suite: Suite<Of>, condition: Condition): Of[] {
  return suite.entries.filter((entry) => isAsked(entry, condition));
}
