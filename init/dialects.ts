// OpenAPI 3.0's and Gemini's ways of writing a schema, as JSON Schema.
import { type JsonObject, mapSubschemas } from "../scorer/core/index.js";

/** Gemini's Python SDK saves keywords in snake case. */
const SNAKE_KEYWORD = /^(?:any_of|additional_properties|m(?:in|ax)_(?:items|length|properties))$/;
/** Gemini writes these as text. */
const COUNT_KEYWORD = /^m(?:in|ax)(?:Items|Length|Properties)$/;
const EXCLUSIVE = { exclusiveMinimum: "minimum", exclusiveMaximum: "maximum" };

/** A copy, which is equal to the original if that is JSON Schema already. */
export function asJsonSchema(written: JsonObject): JsonObject {
  const schema = mapSubschemas(Object.fromEntries(Object.entries(written).flatMap(plainKeyword)), asJsonSchema);
  const isGeminiNumber = written.type === "INTEGER" || written.type === "NUMBER";
  if (isGeminiNumber && Array.isArray(schema.enum)) schema.enum = schema.enum.map(numberFromText);
  for (const [flag, bound] of Object.entries(EXCLUSIVE)) {
    if (typeof schema[flag] !== "boolean") continue;
    const isExclusive = schema[flag] && bound in schema;
    if (isExclusive) schema[flag] = schema[bound];
    delete schema[isExclusive ? bound : flag];
  }
  return "nullable" in schema ? withNull(schema) : schema;
}

function plainKeyword([key, value]: [string, unknown]): [string, unknown][] {
  const keyword = SNAKE_KEYWORD.test(key) ? key.replace(/_(.)/, (_, letter) => letter.toUpperCase()) : key;
  const isUnset = value === null ? keyword !== "default" && keyword !== "const" : value === "TYPE_UNSPECIFIED";
  if (isUnset) return [];
  if (keyword === "type" && typeof value === "string") return [[keyword, value.toLowerCase()]];
  return [[keyword, COUNT_KEYWORD.test(keyword) ? numberFromText(value) : value]];
}

function numberFromText(value: unknown): unknown {
  return typeof value === "string" && /^-?\d+(?:\.\d+)?$/.test(value) ? Number(value) : value;
}

/** Validation understands `nullable` only beside one type, with nothing else that could refuse null. */
function withNull(schema: JsonObject): JsonObject {
  const { nullable, description, ...rules } = schema;
  const refusesNull = ["enum", "const", "$ref", "allOf", "anyOf", "oneOf"].some((keyword) => keyword in schema);
  if (typeof schema.type === "string" && !(nullable === true && refusesNull)) return schema;
  const described = description === undefined ? {} : { description };
  if (nullable !== true) return { ...described, ...rules };
  const { default: fallback, ...form } = rules;
  return { ...described, anyOf: [form, { type: "null" }], ...(fallback !== undefined && { default: fallback }) };
}
