// A navigable view of a JSON Schema, with references and unions resolved on demand. ajv alone decides validity.
import { InputError } from "../errors.js";
import { isObject, type JsonObject, own, sameJson } from "../json.js";
import { LIMITS } from "../limits.js";

/** Keeps resolving within the stack. */
const LONGEST_CHAIN = 1000;

/** The forms that a value may take: one, unless the schema has a union. */
export type Shape = Form[];

export function shapeOf(schema: unknown, root: unknown = schema): Shape {
  return alternatives(schema, root, []).map((flat) => new Form(flat, root));
}

const parameterShapes = new WeakMap<object, Shape>();

/** Shared by all of a tool's items. */
export function parametersShape({ parameters }: { parameters: JsonObject }): Shape {
  const shape = parameterShapes.get(parameters) ?? shapeOf(parameters);
  parameterShapes.set(parameters, shape);
  return shape;
}

export function hasParameter(tool: { parameters: JsonObject }, name: string): boolean {
  return parametersShape(tool).some(({ properties }) => Object.hasOwn(properties, name));
}

export class Form {
  readonly types: string[] | undefined;
  readonly values: unknown[] | undefined;
  readonly properties: JsonObject;
  readonly fallback: unknown;
  private readonly children = new Map<unknown, Shape>();

  constructor(
    readonly schema: JsonObject,
    private readonly root: unknown,
  ) {
    const types = schema.type === undefined ? undefined : ([schema.type].flat() as string[]);
    this.types = types && schema.nullable === true ? [...types, "null"] : types;
    this.values = "const" in schema ? [schema.const] : (schema.enum as unknown[] | undefined);
    this.fallback = schema.default;
    this.properties = isObject(schema.properties) ? schema.properties : {};
  }

  admitsTypeOf(value: unknown): boolean {
    if (!this.types) return true;
    const type = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
    return this.types.includes(type) || (type === "number" && this.types.includes("integer"));
  }

  lists(value: unknown): boolean {
    return !this.values || this.values.some((listed) => sameJson(listed, value));
  }

  requires(key: string): boolean {
    return Array.isArray(this.schema.required) && this.schema.required.includes(key);
  }

  /** Empty where the form forbids the key or entry. */
  child(key: string | number): Shape {
    const named = this.children.get(key);
    if (named) return named;
    // Only the schema's own keys are remembered by name: a reply can invent any number of others.
    const schema = typeof key === "number" ? this.entrySchema(key) : this.propertySchema(key);
    const id = typeof key === "string" && Object.hasOwn(this.properties, key) ? key : schema;
    const shape = this.children.get(id) ?? shapeOf(schema, this.root);
    this.children.set(id, shape);
    return shape;
  }

  private entrySchema(index: number): unknown {
    const { items, prefixItems, additionalItems } = this.schema;
    if (Array.isArray(items)) return items[index] ?? additionalItems ?? true;
    return (Array.isArray(prefixItems) ? prefixItems[index] : undefined) ?? items ?? true;
  }

  private propertySchema(key: string): unknown {
    const { patternProperties, additionalProperties, unevaluatedProperties } = this.schema;
    if (Object.hasOwn(this.properties, key)) return this.properties[key];
    if (isObject(patternProperties)) {
      const pattern = Object.keys(patternProperties).find((source) => compilePattern(source).test(key));
      if (pattern !== undefined) return patternProperties[pattern];
    }
    return additionalProperties ?? unevaluatedProperties ?? true;
  }
}

/** Real schemas use escapes that Unicode mode refuses, such as `\_`. */
export function compilePattern(source: string): RegExp {
  try {
    return new RegExp(source, "u");
  } catch {
    return new RegExp(source);
  }
}

export function childShape(shape: Shape, key: string | number): Shape {
  return shape.length === 1 ? (shape[0] as Form).child(key) : shape.flatMap((form) => form.child(key));
}

export function defaultOf(shape: Shape): unknown {
  for (const form of shape) if (form.fallback !== undefined) return form.fallback;
  return undefined;
}

/** The forms of a union that the value was aiming at: by type, then by tag fields, then by known keys. */
export function narrow(shape: Shape, value: unknown): Shape {
  if (shape.length < 2) return shape;
  const typed = prefer(shape, (form) => form.admitsTypeOf(value));
  if (!isObject(value)) return typed;
  const keys = Object.keys(value);
  const tagged = prefer(typed, (form) => keys.every((key) => !contradicts(form.child(key), value[key])));
  return prefer(tagged, (form) => keys.every((key) => form.child(key).length > 0));
}

function contradicts(shape: Shape, value: unknown): boolean {
  return shape.length > 0 && !shape.some((form) => form.lists(value));
}

function prefer(shape: Shape, test: (form: Form) => boolean): Shape {
  const kept = shape.filter(test);
  return kept.length > 0 ? kept : shape;
}

/** `within` holds the schemas that led here without entering a value. */
function alternatives(schema: unknown, root: unknown, within: unknown[]): JsonObject[] {
  if (!isObject(schema)) return schema === false ? [] : [{}];
  if (within.includes(schema))
    throw new InputError("a $ref leads back to itself", "put an object or array in the loop");
  if (within.length > LONGEST_CHAIN)
    throw new InputError(
      `more than ${LONGEST_CHAIN} $refs and unions lead to one value`,
      "refer to its schema directly",
    );
  if (!(schema.$ref || schema.allOf || schema.anyOf || schema.oneOf)) return [schema];
  const { $ref, allOf, anyOf, oneOf, ...rest } = schema;
  const expand = (part: unknown): JsonObject[] => alternatives(part, root, [...within, schema]);
  const factors: JsonObject[][] = [];
  if (typeof $ref === "string") factors.push(expand(resolveReference($ref, root)));
  if (Array.isArray(allOf)) factors.push(...allOf.map(expand));
  for (const union of [anyOf, oneOf]) if (Array.isArray(union)) factors.push(union.flatMap(expand));
  let flat: JsonObject[] = [rest];
  for (const factor of factors) {
    flat = flat.flatMap((outer) => factor.map((inner) => merge(outer, inner)));
    if (flat.length > LIMITS.schemaAlternatives) {
      throw new InputError(`a union has more than ${LIMITS.schemaAlternatives} forms`, "use an enum, or fewer unions");
    }
  }
  return flat;
}

function merge(outer: JsonObject, inner: JsonObject): JsonObject {
  const merged = { ...inner, ...outer };
  // A branch may narrow the type or the values of the schema that holds it.
  for (const key of ["type", "enum"]) if (key in inner) merged[key] = inner[key];
  if (Array.isArray(outer.required) && Array.isArray(inner.required)) {
    merged.required = [...outer.required, ...inner.required];
  }
  const [a, b] = [outer.properties, inner.properties];
  if (isObject(a) && isObject(b)) {
    const shared = Object.keys(a).filter((key) => Object.hasOwn(b, key));
    merged.properties = { ...a, ...b, ...Object.fromEntries(shared.map((key) => [key, { allOf: [a[key], b[key]] }])) };
  }
  return merged;
}

export function splitPointer(pointer: string): string[] {
  const steps = pointer.split("/").slice(1);
  return pointer.includes("~") ? steps.map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~")) : steps;
}

export function resolveReference(reference: string, root: unknown): unknown {
  let target = /^#(\/|$)/.test(reference) ? root : undefined;
  for (const step of splitPointer(decodeURIComponent(reference))) {
    target = typeof target === "object" && target !== null ? own(target as JsonObject, step) : undefined;
  }
  if (target === undefined) {
    throw new InputError(`the $ref "${reference}" leads nowhere`, 'point inside the same schema, as in "#/$defs/name"');
  }
  return target;
}
