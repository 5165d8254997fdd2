// Tool definitions as OpenAI, Anthropic, Gemini and MCP write them.

import type { Tool } from "#types/suite-file";
import { objectOf, objectsOf } from "../runner/apis/wire.js";
import { isEmpty, isObject, type JsonObject } from "../scorer/core/index.js";

export interface ListedTool extends Tool {
  /** A key that seems to hold its schema, in a form that is not known. */
  unreadKey?: string;
}

const LISTS = ["tools", "functions", "functionDeclarations", "function_declarations"];
const SCHEMAS = ["parametersJsonSchema", "parameters_json_schema", "parameters", "input_schema", "inputSchema"];
const HINTS = ["readOnlyHint", "destructiveHint", "idempotentHint"];

/** `others` are the entries that are no function tools. */
export function toolsIn(holder: JsonObject): { tools: ListedTool[]; others: JsonObject[] } {
  const [tools, others]: [ListedTool[], JsonObject[]] = [[], []];
  const visit = (entry: JsonObject, namespace?: unknown): void => {
    const list = LISTS.map((key) => entry[key] ?? objectOf(entry.config)[key]).find(Array.isArray);
    if (list) {
      for (const inner of objectsOf(list)) visit(inner, entry.type === "namespace" ? entry.name : namespace);
      return;
    }
    const tool = toolOf(isObject(entry.function) ? entry.function : entry, namespace);
    if (tool) tools.push(tool);
    else if (entry !== holder || "type" in entry) others.push(entry);
  };
  visit(holder);
  return { tools, others };
}

export function qualifiedName(name: unknown, namespace: unknown): string {
  return typeof namespace === "string" ? `${namespace}.${name}` : String(name);
}

function toolOf(entry: JsonObject, namespace: unknown): ListedTool | undefined {
  const { name, description, type } = entry;
  const schema = SCHEMAS.map((key) => entry[key]).find(isObject);
  // A provider's built-in tool, such as web search, has a type of its own and no schema.
  if (typeof name !== "string" || (!schema && type !== undefined && type !== "function")) return undefined;
  const hints = Object.entries(objectOf(entry.annotations)).filter(
    ([hint, value]) => HINTS.includes(hint) && typeof value === "boolean",
  );
  const unreadKey = schema ? undefined : Object.keys(entry).find((key) => mayHoldSchema(key, entry[key]));
  return {
    name: qualifiedName(name, namespace),
    description: typeof description === "string" ? description : "",
    parameters: { type: "object", ...schema },
    ...(hints.length > 0 && { annotations: Object.fromEntries(hints) }),
    ...(unreadKey && { unreadKey }),
  };
}

function mayHoldSchema(key: string, value: unknown): boolean {
  return /schema|param|arg|input|properties/i.test(key) && !/output|response/i.test(key) && !isEmpty(value);
}
