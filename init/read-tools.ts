// Tool lists as OpenAI, Anthropic and MCP write them.
import { readYamlFile } from "../build/yaml-file.js";
import { InputError } from "../scorer/errors.js";
import { isObject, type JsonObject } from "../scorer/json.js";
import type { Tool } from "../scorer/suite.js";

export function readTools(file: string): { tools: Tool[]; others: number } {
  // JSON is YAML, and this reader knows the lines.
  const { data, placeOf } = readYamlFile(file);
  const holder = isObject(data) && isObject(data.result) ? data.result : data;
  const listed = isObject(holder) ? (holder.tools ?? holder.functions ?? [holder]) : holder;
  const entries = (Array.isArray(listed) ? listed : []).filter(isObject);
  const tools = entries.flatMap((entry) => toolOf(isObject(entry.function) ? entry.function : entry));
  if (tools.length === 0) {
    throw new InputError(
      "the file holds no tool definitions",
      "give an OpenAI or Anthropic tool list, or the result of an MCP tools/list",
      placeOf([]),
    );
  }
  return { tools, others: entries.length - tools.length };
}

function toolOf({ name, description, type, parameters, input_schema, inputSchema }: JsonObject): Tool[] {
  const schema = parameters ?? input_schema ?? inputSchema;
  // A provider's built-in tool, such as web search, has a type of its own and no schema.
  if (typeof name !== "string" || (!isObject(schema) && type !== undefined && type !== "function")) return [];
  return [
    {
      name,
      description: typeof description === "string" ? description : "",
      parameters: { type: "object", ...(schema as object) },
    },
  ];
}
