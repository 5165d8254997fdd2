// What `run --system` and `run --tools` put in a prompt. No check reads any of it, so scoring never needs its text.

import type { Tool } from "#types/suite-file";
import { type JsonObject, own, sameJson } from "../../core/json.js";
import { mapSubschemas } from "../../core/subschemas.js";
import type { Item } from "../suite.js";

export interface Setup {
  /** Equal for equal texts, as in `system+tools-3fa2c1d0`. */
  id: string;
  system?: string;
  descriptions?: Rewording[];
}

/** A side is absent where it has no such keyword. */
export interface Rewording {
  tool: string;
  /** As in `/description` or `/parameters/properties/path/description`. */
  at: string;
  from?: unknown;
  to?: unknown;
}

/** The keywords that explain a value, and do not constrain it. */
const PROSE = ["description", "title", "examples"];

/** A copy of a tool with each piece of prose replaced, in place. Undefined leaves it out. */
export function mapProse(
  { name, description, parameters }: Tool,
  change: (at: string, text: unknown) => unknown,
): Tool {
  const visit = (schema: JsonObject, place: string): JsonObject => {
    const copy = mapSubschemas(schema, (inner, steps) => visit(inner, [place, ...steps.map(escapeStep)].join("/")));
    for (const keyword of PROSE) {
      copy[keyword] = change(`${place}/${keyword}`, own(schema, keyword));
      if (copy[keyword] === undefined) delete copy[keyword];
    }
    return copy;
  };
  const described = String(change("/description", description) ?? "");
  return { name, description: described, parameters: visit(parameters, "/parameters") };
}

function escapeStep(step: string): string {
  return step.replaceAll("~", "~0").replaceAll("/", "~1");
}

/** A description that the item overrides is part of its question, and stays. */
export function withDescriptions(item: Item, descriptions: Rewording[]): Item {
  const reword = (tool: Tool): Tool => {
    const changes = new Map(descriptions.filter((each) => each.tool === tool.name).map((each) => [each.at, each]));
    if (changes.size === 0) return tool;
    return mapProse(tool, (at, text) => {
      const change = changes.get(at);
      return change && sameJson(change.from, text) ? change.to : text;
    });
  };
  return { ...item, tool: reword(item.tool), tools: item.tools.map(reword) };
}
