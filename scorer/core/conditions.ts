// What each condition lets a reply do. conditions.json holds their words.
import type { Tool } from "#types/suite-file";
import type { Condition } from "#types/verdict";
import wording from "./conditions.json" with { type: "json" };
import { InputError } from "./errors.js";
import { excerpt } from "./json.js";
import { hasParameter } from "./schema/shape.js";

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
