// How a tool list describes a suite's tools. Anything else that differs would change which calls are right.

import type { Tool } from "#types/suite-file";
import { canonical, differences, InputError, type JsonObject, mapSubschemas, sameJson } from "../scorer/core/index.js";
import { mapProse, type Rewording } from "../scorer/items/index.js";
import { closeObjects } from "./close-objects.js";
import { asJsonSchema } from "./dialects.js";

const MOST_NAMED = 10;

/** Every tool that is `offered` must be listed, or removing one would go unnoticed. */
export function rewordings(defined: Map<string, Tool>, listed: Tool[], offered: Set<string>): Rewording[] {
  const faults: string[] = [];
  const found = [...defined.values()].flatMap((tool) => {
    const [given, again] = listed.filter(({ name }) => name === tool.name);
    if (again) faults.push(`${tool.name} is listed twice`);
    if (!given) {
      if (offered.has(tool.name)) faults.push(`${tool.name} is missing`);
      return [];
    }
    // A suite that was written by hand may hold the schema as it is listed, and init's holds it as imported.
    const form = ruleChanges(tool, given).length === 0 ? given : imported(given);
    const [change] = ruleChanges(tool, form);
    if (change !== undefined) faults.push(`${tool.name} differs at ${change}`);
    return proseChanges(tool, form);
  });
  if (faults.length === 0) return found;
  const more = faults.length > MOST_NAMED ? `; and ${faults.length - MOST_NAMED} more` : "";
  throw new InputError(
    `only descriptions may differ from the suite's tools: ${faults.slice(0, MOST_NAMED).join("; ")}${more}`,
    "list every tool on offer; take other changes into the suite with toolgap init --update",
  );
}

function imported(tool: Tool): Tool {
  const parameters = { type: "object", ...asJsonSchema(tool.parameters) };
  closeObjects(parameters);
  return { ...tool, parameters };
}

function ruleChanges(before: Tool, after: Tool): string[] {
  const [from, to] = [before, after].map((tool) => rulesOf(mapProse(tool, () => undefined).parameters));
  return differences(from, to, ["parameters"]).map(({ steps }) => steps.join("."));
}

function rulesOf({ $schema, $comment, ...schema }: JsonObject): JsonObject {
  const rules = mapSubschemas(schema, rulesOf);
  for (const keyword of ["required", "enum", "type"]) {
    const values = rules[keyword];
    if (Array.isArray(values)) rules[keyword] = values.map(canonical).sort();
  }
  return rules;
}

function proseChanges(before: Tool, after: Tool): Rewording[] {
  const [old, given] = [proseOf(before), proseOf(after)];
  return [...old]
    .map(([at, from]) => ({ tool: before.name, at, from, to: given.get(at) }))
    .filter(({ from, to }) => !sameJson(from, to));
}

function proseOf(tool: Tool): Map<string, unknown> {
  const prose = new Map<string, unknown>();
  mapProse(tool, (at, text) => prose.set(at, text));
  return prose;
}
