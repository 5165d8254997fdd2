// A conversation's tools as they go on the wire.

import type { Tool } from "#types/suite-file";
import { type Conversation, isEmpty, isObject, type JsonObject } from "../../scorer/core/index.js";
import type { Request } from "./api.js";
import { objectOf } from "./wire.js";

/** What all four APIs accept. Gemini is the one that minds the first character. */
const ACCEPTED_NAME = /^[a-zA-Z_][\w-]{0,63}$/;
const LONGEST_NAME = 64;
const REFUSED_AT_ROOT = ["oneOf", "anyOf", "allOf", "not", "enum"];

export interface ToolNames {
  toWire(name: string): string;
  fromWire(name: string): string;
}

export function toolNames({ tools = [] }: Pick<Conversation, "tools">): ToolNames {
  const taken = new Set(tools.map(({ name }) => name));
  const standIns = new Map<string, string>();
  for (const { name } of tools.filter((tool) => !ACCEPTED_NAME.test(tool.name))) {
    let standIn = acceptedForm(name);
    for (let count = 2; taken.has(standIn); count++) standIn = acceptedForm(name, `_${count}`);
    taken.add(standIn);
    standIns.set(name, standIn);
  }
  const originals = new Map([...standIns].map(([name, standIn]) => [standIn, name]));
  return {
    // A model may have called a tool that is not on offer, by any name.
    toWire: (name) => standIns.get(name) ?? acceptedForm(name),
    fromWire: (name) => originals.get(name) ?? name,
  };
}

function acceptedForm(name: string, suffix = ""): string {
  const plain = name.replace(/[^\w-]/g, "_").replace(/^(?![a-zA-Z_])/, "_");
  return plain.slice(0, LONGEST_NAME - suffix.length) + suffix;
}

/** Undefined in text mode. */
export function wireTools({ conversation, dialect }: Request): Tool[] | undefined {
  if (!conversation.tools?.length) return undefined;
  const names = toolNames(conversation);
  return conversation.tools
    .map(({ name, description, parameters }) => ({ name: names.toWire(name), description, parameters }))
    .map((tool) => (dialect.plainSchemaRoot ? withPlainRoot(tool) : tool))
    .map((tool) => (dialect.repeatsRules ? withRulesRepeated(tool) : tool));
}

export function withPlainRoot(tool: Tool): Tool {
  const keywords = Object.entries(tool.parameters);
  const moved = keywords.filter(([keyword]) => REFUSED_AT_ROOT.includes(keyword));
  const kept = keywords.filter(([keyword]) => !REFUSED_AT_ROOT.includes(keyword));
  return {
    name: tool.name,
    description: moved.length > 0 ? withRules(tool.description, Object.fromEntries(moved)) : tool.description,
    parameters: { type: "object", ...Object.fromEntries(kept) },
  };
}

/**
 * Ollama drops most keywords as it reads a schema, and its templates drop more, such as enums and nested objects.
 * All that reliably reaches the model is the descriptions of the tool and of its parameters, and their types.
 */
function withRulesRepeated(tool: Tool): Tool {
  const { type, properties, ...rules } = tool.parameters;
  const described = Object.entries(objectOf(properties)).map(([name, schema]) => {
    if (!isObject(schema)) return [name, schema];
    const { description, type: ownType, ...ownRules } = schema;
    const hidden = Array.isArray(ownType) ? { type: ownType, ...ownRules } : ownRules;
    return [name, isEmpty(hidden) ? schema : { ...schema, description: withRules(description, hidden) }];
  });
  return {
    name: tool.name,
    description: isEmpty(rules) ? tool.description : withRules(tool.description, rules),
    parameters: { ...tool.parameters, properties: Object.fromEntries(described) },
  };
}

function withRules(description: unknown, rules: JsonObject): string {
  return `${description ?? ""} JSON Schema: ${JSON.stringify(rules)}`.trim();
}
