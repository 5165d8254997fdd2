// Gives a value that was written as plain text the type that the tool's schema asks for, as a server does.

import type { Tool } from "#types/suite-file";
import { DISCLOSURE } from "../../core/conditions.js";
import { isObject, type JsonObject } from "../../core/json.js";
import { childShape, type Form, parametersShape, type Shape, shapeOf } from "../../core/schema/shape.js";
import { scanWhole } from "../scan-json.js";
import { Cursor, unlessMalformed } from "./cursor.js";
import { readLiteral } from "./literal.js";
import { PYTHON } from "./python-literal.js";

export class Untyped {
  constructor(
    readonly text: string,
    /** Its syntax writes an empty list or object as no text at all. */
    readonly mayBeEmptyContainer = false,
  ) {}
}

/** Written alike: a list of one entry, and an object whose only key is `item`. */
export class LoneItem {
  constructor(readonly item: unknown) {}
}

const DISCLOSURE_SHAPE = shapeOf({ type: "array", items: { type: "string" } });
const END = /\s*$/y;

export function typedArguments(values: JsonObject, tool: Tool | undefined): JsonObject {
  const shape = tool ? parametersShape(tool) : [];
  return typedMembers(values, (key) => (key === DISCLOSURE ? DISCLOSURE_SHAPE : childShape(shape, key)));
}

function typedMembers(values: JsonObject, shapeAt: (key: string) => Shape): JsonObject {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, typed(value, shapeAt(key))]));
}

function typed(value: unknown, shape: Shape): unknown {
  if (value instanceof Untyped) return fromText(value, shape);
  if (value instanceof LoneItem) {
    const isKey = shape.some((form) => "item" in form.properties) && !shape.some((form) => form.admitsTypeOf([]));
    return typed(isKey ? { item: value.item } : [value.item], shape);
  }
  const forms = shape.filter((form) => form.admitsTypeOf(value));
  if (Array.isArray(value)) return value.map((entry, index) => typed(entry, childShape(forms, index)));
  return isObject(value) ? typedMembers(value, (key) => childShape(forms, key)) : value;
}

/** Text that fits no type stays text, for the schema to refuse. */
function fromText({ text, mayBeEmptyContainer }: Untyped, shape: Shape): unknown {
  if (shape.some((form) => form.values?.includes(text))) return text;
  const mayBeText = shape.length === 0 || shape.some((form) => form.admitsTypeOf(text));
  if (text === "" && mayBeEmptyContainer && !mayBeText) {
    return [[], {}].find((empty) => shape.some((form) => form.admitsTypeOf(empty))) ?? text;
  }
  const value = literalIn(text);
  if (value === undefined || typeof value === "string") return text;
  return !mayBeText || shape.some((form) => admits(form, value)) ? value : text;
}

function admits(form: Form, value: unknown): boolean {
  const isFraction = typeof value === "number" && !Number.isInteger(value);
  return form.admitsTypeOf(value) && form.lists(value) && !(isFraction && form.types?.includes("number") === false);
}

/** Chat templates print values with JSON's spelling or with Python's: `true` or `True`. */
function literalIn(text: string): unknown {
  const scan = scanWhole(text);
  if (!scan.flaw) return scan.value;
  const cursor = new Cursor(text, 0);
  const value = unlessMalformed(() => readLiteral(cursor, PYTHON));
  return cursor.take(END) ? value : undefined;
}
