// Tools and earlier turns as lines that a person can read. Nothing of a schema is left out.
import type { Tool, Turn } from "#types/suite-file";

export function toolText({ name, description, parameters }: Tool): string {
  const { properties = {}, required = [], type: _object, additionalProperties, ...rest } = parameters;
  const lines = Object.entries(properties as Record<string, Record<string, unknown>>).map(([key, schema]) => {
    const { description: about, type, enum: values, ...rules } = schema;
    const facts = [[type].flat().join(" or "), (required as string[]).includes(key) && "required"].filter(Boolean);
    const listed = Array.isArray(values) && `One of ${values.map((value) => JSON.stringify(value)).join(", ")}.`;
    return `• ${key}${facts.length > 0 ? ` (${facts.join(", ")})` : ""}: ${[about, listed, jsonIfAny(rules)].filter(Boolean).join(" ")}`;
  });
  const others = jsonIfAny({ ...rest, ...(additionalProperties !== false && { additionalProperties }) });
  return [`${name}: ${description}`, ...lines, others].filter(Boolean).join("\n");
}

export function turnText(turn: Turn): string {
  if ("user" in turn) return `User: ${turn.user}`;
  if ("assistant" in turn) return `Assistant: ${turn.assistant}`;
  return `Call: ${turn.call.name} ${JSON.stringify(turn.call.arguments)}\nResult: ${JSON.stringify(turn.result)}`;
}

function jsonIfAny(value: object): string {
  return JSON.stringify(value).replace(/^\{\}$/, "");
}
