import { isObject, type JsonObject } from "./json.js";
import { mapSubschemas } from "./subschemas.js";

/** The form that strict decoding demands: every key required, with null standing for an absent one, and no defaults. */
export function strictSchema(schema: JsonObject): JsonObject {
  const { default: fallback, uniqueItems: _unsupported, oneOf, ...strict } = mapSubschemas(schema, strictSchema);
  if (oneOf) strict.anyOf = oneOf;
  if (fallback !== undefined)
    strict.description = `${strict.description ?? ""} Default: ${JSON.stringify(fallback)}.`.trim();
  if (!isObject(strict.properties)) return strict;
  const required = Array.isArray(strict.required) ? strict.required : [];
  const properties = Object.entries(strict.properties).map(([key, property]) => {
    return [key, required.includes(key) ? property : { anyOf: [property, { type: "null" }] }];
  });
  return { ...strict, properties: Object.fromEntries(properties), required: Object.keys(strict.properties) };
}
