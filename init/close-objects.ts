import { isObject, type JsonObject, resolveReference, shapeOf } from "../scorer/core/index.js";
import { isOpen, visitValueSchemas } from "../suites/items/proof/tools.js";

const KEY_SOURCES = ["properties", "$ref", "anyOf", "oneOf", "then", "else", "dependentSchemas"];

/** Makes unknown keys invalid wherever a schema names its keys. Gives a sentence for each change. */
export function closeObjects(root: JsonObject): string[] {
  const partsOf = ({ $ref, allOf, anyOf, oneOf }: JsonObject): JsonObject[] =>
    [typeof $ref === "string" ? resolveReference($ref, root) : [], allOf, anyOf, oneOf].flat().filter(isObject);
  /** Its keys come from several schemas, none of which may forbid the others'. */
  const isIntersection = (schema: JsonObject): boolean =>
    KEY_SOURCES.filter((keyword) => schema[keyword]).length + (Array.isArray(schema.allOf) ? schema.allOf.length : 0) >
    1;
  const values: [JsonObject, string][] = [];
  visitValueSchemas(root, (schema, steps) =>
    values.push([schema, steps.filter((step) => step !== "properties").join(".") || "the arguments"]),
  );

  const shared = new Set<JsonObject>();
  const findShared = (schema: JsonObject, isInside: boolean): void => {
    if (isInside) shared.add(schema);
    for (const part of partsOf(schema)) findShared(part, isInside || isIntersection(schema));
  };
  // Resolving each shape first refuses references that loop or lead nowhere.
  for (const [schema] of values) if (shapeOf(schema, root).length > 0) findShared(schema, false);

  // Emptied by the first intersection, so that the later ones do not go through them all again.
  const sharedOpen = [...shared];
  const changes: string[] = [];
  const close = (schema: JsonObject, where: string): void => {
    const open = shapeOf(schema, root).filter(isOpen);
    if (open.length === 0) return;
    const parts = partsOf(schema);
    const isFreeForm =
      schema !== root &&
      open.every((form) => Object.keys(form.properties).length === 0 && !form.schema.patternProperties);
    if (isFreeForm && !shared.has(schema)) {
      schema.additionalProperties = {};
      changes.push(`kept ${where} as a map, since it names no keys`);
    } else if (isIntersection(schema) || parts.some((part) => shared.has(part))) {
      for (const part of [schema, ...sharedOpen.splice(0)])
        if (part.additionalProperties === true) delete part.additionalProperties;
      schema.unevaluatedProperties = false;
      changes.push(`closed ${where}`);
    } else if (parts.length > 0) {
      for (const part of parts) close(part, where);
      // A branch that leaves its type to its holder is open only as a whole.
      if (shapeOf(schema, root).some(isOpen)) schema.unevaluatedProperties = false;
    } else {
      schema.additionalProperties = false;
      changes.push(`closed ${where}`);
    }
  };
  for (const [schema, where] of values) {
    // Generators write "anything else too" as an empty schema. Beside named keys, that is an open object, not a map.
    const others = schema.additionalProperties;
    if (
      isObject(others) &&
      Object.keys(others).length === 0 &&
      (schema === root || Object.keys(schema.properties ?? {}).length > 0)
    )
      delete schema.additionalProperties;
    close(schema, where);
  }
  return [...new Set(changes)];
}
