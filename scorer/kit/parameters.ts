// JSON Schemas for a world's tools. Each carries the type of its value, so a tool's arguments are typed by its schema.
import { InputError } from "../core/errors.js";
import type { JsonObject } from "../core/json.js";

export interface Parameter<Value> {
  schema: JsonObject;
  isOptional?: true;
  /** Never set: it only carries the type. */
  value?: Value;
}

export type Parameters = Record<string, Parameter<unknown>>;

type Value<Of> = Of extends Parameter<infer Type> ? Type : never;
type OptionalKeys<Of> = { [Key in keyof Of]: Of[Key] extends { isOptional: true } ? Key : never }[keyof Of];
export type Values<Of extends Parameters> = { [Key in Exclude<keyof Of, OptionalKeys<Of>>]: Value<Of[Key]> } & {
  [Key in OptionalKeys<Of>]?: Value<Of[Key]>;
};

function parameter<Type>(schema: JsonObject, description?: string): Parameter<Type> {
  return { schema: description ? { ...schema, description } : schema };
}

/** A user's world is not type-checked when it loads. */
function schemaOf({ schema }: Parameter<unknown>, what: string): JsonObject {
  if (schema) return schema;
  throw new InputError(`${what} is not made by the kit`, "call one of its functions, as in text() or list(whole())");
}

type Bounds = { minimum?: number; maximum?: number };

export const text = (about?: string): Parameter<string> => parameter({ type: "string" }, about);
export const date = (about?: string): Parameter<string> => parameter({ type: "string", format: "date" }, about);
export const flag = (about?: string): Parameter<boolean> => parameter({ type: "boolean" }, about);
export const whole = (about?: string, bounds?: Bounds): Parameter<number> =>
  parameter({ type: "integer", ...bounds }, about);
export const amount = (about?: string, bounds?: Bounds): Parameter<number> =>
  parameter({ type: "number", ...bounds }, about);

export function choice<const Choice extends string>(values: readonly Choice[], about?: string): Parameter<Choice> {
  return parameter({ type: "string", enum: values }, about);
}

export function list<Type>(of: Parameter<Type>, about?: string, maxItems = 200): Parameter<Type[]> {
  return parameter({ type: "array", items: schemaOf(of, "a list's entry"), maxItems }, about);
}

export function object<Of extends Parameters>(fields: Of, about?: string): Parameter<Values<Of>> {
  const members = Object.entries(fields);
  const required = members.filter(([, field]) => !field.isOptional).map(([name]) => name);
  const properties = Object.fromEntries(
    members.map(([name, field]) => [name, schemaOf(field, `the parameter ${name}`)]),
  );
  return parameter(
    { type: "object", properties, ...(required.length > 0 && { required }), additionalProperties: false },
    about,
  );
}

export function optional<Type>(required: Parameter<Type>): Parameter<Type> & { isOptional: true } {
  return { ...required, isOptional: true };
}
