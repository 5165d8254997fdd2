// Small pieces for writing a request and for reading a response, which may hold anything.
import { isObject, type JsonObject } from "../../scorer/core/index.js";
import type { Request } from "./api.js";

export function objectOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function objectsOf(value: unknown): JsonObject[] {
  return [value].flat().filter(isObject);
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function joinTexts(parts: JsonObject[], field = "text", separator = ""): string {
  return parts.flatMap((part) => textOf(part[field]) ?? []).join(separator);
}

export function countOf(value: unknown): number | undefined {
  return typeof value === "number" && value >= 0 ? value : undefined;
}

/** Unknown if none of the counts is known. */
export function sumOf(...values: unknown[]): number | undefined {
  const counts = values.flatMap((value) => countOf(value) ?? []);
  return counts.length > 0 ? counts.reduce((sum, count) => sum + count) : undefined;
}

export function bearer(key: string | undefined): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}

/** The settings with the user's extra fields merged in, and then the question, which those cannot change. */
export function bodyOf({ extra = {}, dialect }: Request, settings: object, question: object): JsonObject {
  const allowed = Object.entries(merge(settings as JsonObject, extra)).filter(
    ([name]) => !dialect.refused?.includes(name),
  );
  return merge(Object.fromEntries(allowed), question as JsonObject);
}

/** Null removes a field, since many servers refuse one that is null. */
function merge(base: JsonObject, patch: JsonObject): JsonObject {
  const patched = Object.entries(patch)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, isObject(value) && isObject(base[name]) ? merge(base[name], value) : value]);
  const fields = Object.entries({ ...base, ...Object.fromEntries(patched) });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined && value !== null));
}
