import { isObject, type JsonObject } from "./json.js";

const MAPS = new Set(["properties", "patternProperties", "$defs", "definitions", "dependentSchemas"]);
const HOLDERS = new Set([
  ...["items", "prefixItems", "additionalItems", "contains", "additionalProperties", "unevaluatedProperties"],
  ...["propertyNames", "allOf", "anyOf", "oneOf", "not", "if", "then", "else"],
]);

/** A copy of a schema with each direct subschema replaced. `steps` leads from the schema to the subschema. */
export function mapSubschemas(schema: JsonObject, change: (inner: JsonObject, steps: string[]) => unknown): JsonObject {
  const visit = (inner: unknown, ...steps: string[]): unknown => (isObject(inner) ? change(inner, steps) : inner);
  const members = Object.entries(schema).map(([keyword, value]) => {
    if (MAPS.has(keyword) && isObject(value)) {
      return [
        keyword,
        Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, visit(inner, keyword, key)])),
      ];
    }
    if (!HOLDERS.has(keyword)) return [keyword, value];
    return [
      keyword,
      Array.isArray(value) ? value.map((inner, at) => visit(inner, keyword, `${at}`)) : visit(value, keyword),
    ];
  });
  return Object.fromEntries(members);
}
