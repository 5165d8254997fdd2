import { isObject, type JsonObject } from "../../core/json.js";
import { mapSubschemas } from "../../core/subschemas.js";
import { WORDING } from "./wording.js";

/**
 * The form that strict decoding demands: every key required, with null standing for an absent one.
 * A default, and a format that OpenAI refuses, move into the description.
 */
export function strictSchema(schema: JsonObject, formats = WORDING.strict_formats): JsonObject {
  const inner = mapSubschemas(schema, (subschema) => strictSchema(subschema, formats));
  const { default: fallback, uniqueItems: _unsupported, oneOf, ...strict } = inner;
  const describe = (sentence: string): void => {
    strict.description = `${strict.description ?? ""} ${sentence}`.trim();
  };
  if (oneOf) strict.anyOf = oneOf;
  if (typeof strict.format === "string" && formats && !formats.includes(strict.format)) {
    describe(`Format: ${strict.format}.`);
    delete strict.format;
  }
  if (fallback !== undefined) describe(`Default: ${JSON.stringify(fallback)}.`);
  if (!isObject(strict.properties)) return strict;
  const required = Array.isArray(strict.required) ? strict.required : [];
  const properties = Object.entries(strict.properties).map(([key, property]) => {
    return [key, required.includes(key) ? property : { anyOf: [property, { type: "null" }] }];
  });
  return { ...strict, properties: Object.fromEntries(properties), required: Object.keys(strict.properties) };
}
