import type { Tool } from "#types/suite-file";
import {
  DECLINE,
  DISCLOSURE,
  excerpt,
  type Form,
  InputError,
  isObject,
  type JsonObject,
  locate,
  mapSubschemas,
  shapeOf,
} from "../../../scorer/core/index.js";
import type { PlaceOf } from "../load-suite.js";

/** Subschemas under these keywords constrain a value that another schema defines. */
const CONSTRAINTS = new Set(["not", "if", "then", "else", "contains", "propertyNames", "dependentSchemas"]);
const PARTS = new Set(["allOf", "anyOf", "oneOf", "$defs", "definitions"]);

/** Visits each schema that defines a value. Parts of a union or intersection are not values of their own. */
export function visitValueSchemas(
  schema: JsonObject,
  visit: (schema: JsonObject, steps: string[]) => void,
  steps: string[] = [],
  isPart = false,
): void {
  if (!isPart) visit(schema, steps);
  mapSubschemas(schema, (inner, further) => {
    const keyword = further[0] as string;
    if (!CONSTRAINTS.has(keyword)) visitValueSchemas(inner, visit, [...steps, ...further], PARTS.has(keyword));
  });
}

/** An object that lets unknown keys through. A map says what its values are, so its keys are data. */
export function isOpen({ schema, types }: Form): boolean {
  const isAnObject = types ? types.includes("object") : "properties" in schema;
  const others = schema.additionalProperties ?? schema.unevaluatedProperties;
  return isAnObject && others !== false && !isObject(others);
}

export function proveTool(tool: Tool, placeOf: PlaceOf): void {
  const root = tool.parameters;
  if (tool.name === DECLINE || (isObject(root.properties) && DISCLOSURE in root.properties)) {
    throw new InputError(
      `the names ${DECLINE} and ${DISCLOSURE} belong to the conditions`,
      "rename the tool or parameter",
      placeOf(),
    );
  }
  visitValueSchemas(root, (schema, steps) => {
    try {
      for (const form of shapeOf(schema, root)) proveForm(form, steps.length === 0);
    } catch (error) {
      throw locate(error, placeOf("parameters", ...steps));
    }
  });
}

function proveForm(form: Form, isRoot: boolean): void {
  if (isRoot && !form.types?.every((type) => type === "object"))
    throw new InputError("the parameters are not an object", "add type: object");
  if (isOpen(form))
    throw new InputError(
      "this object accepts unknown keys, so an invented one would pass",
      "add additionalProperties: false",
    );
  const stray = [...(Array.isArray(form.values) ? form.values : [])].find(
    (value) => value !== null && !form.admitsTypeOf(value),
  );
  if (stray !== undefined) {
    throw new InputError(
      `the listed value ${excerpt(stray)} is not of type ${form.types?.join(" or ")}`,
      "put it in quotes, or change the type",
    );
  }
}
