// Control questions. Where a failure could be the model's or the endpoint's, an easy request tells them apart.

import type { Tool } from "#types/suite-file";
import { type Conversation, isObject } from "../../scorer/core/index.js";
import { readCalls } from "../../scorer/reply/index.js";
import type { Reply } from "../apis/api.js";
import { objectOf } from "../apis/wire.js";

const SYSTEM = "Do as the user asks.";

/** An endpoint that answers this is up. It keeps the tools, in case those are what the endpoint fails on. */
export function signOfLife({ tools, strict }: Conversation, blank: Reply): Conversation {
  const question: Conversation = { system: SYSTEM, turns: [{ role: "user", text: "Reply with the word OK." }] };
  return blank.refusal ? question : { ...question, tools, strict };
}

/** An endpoint that delivers this call with a number or a list in it keeps the types that a model writes. */
export const TYPED_CALL: Conversation = {
  system: SYSTEM,
  turns: [{ role: "user", text: 'Call record with exactly these arguments: {"count": 3, "sizes": [1, 2]}' }],
  tools: [
    {
      name: "record",
      description: "Records a count and a list of sizes.",
      parameters: {
        type: "object",
        properties: { count: { type: "integer" }, sizes: { type: "array", items: { type: "integer" } } },
        required: ["count", "sizes"],
      },
    },
  ],
};

/** `kept`: some native argument is not a string. `quoted`: all are, and one is JSON of the type that its tool wants. */
export function typesIn({ tool_calls }: Reply, tools: Tool[] = []): "kept" | "quoted" | undefined {
  const values = readCalls("", tool_calls, tools).flatMap((call) => {
    if (call.kind !== "call") return [];
    const wanted = objectOf(tools.find(({ name }) => name === call.name)?.parameters.properties);
    return Object.entries(objectOf(call.arguments)).map(([name, value]) => ({ value, schema: wanted[name] }));
  });
  if (values.some(({ value }) => typeof value !== "string")) return "kept";
  return values.some(({ value, schema }) => isQuoted(value as string, schema)) ? "quoted" : undefined;
}

function isQuoted(text: string, schema: unknown): boolean {
  if (!isObject(schema) || !schema.type || [schema.type].flat().includes("string")) return false;
  try {
    return typeof JSON.parse(text) !== "string";
  } catch {
    return false;
  }
}
