// A term that describes what the call did apply lets a disclosure of the wrong thing pass.

import { excerpt, isObject } from "../../../scorer/core/index.js";
import { type Item, mentionsAny } from "../../../scorer/items/index.js";

export function appliedTermFaults({ gap_terms = [], reference, language = "en" }: Item): string[] {
  const applied = waysToName(reference, language);
  return gap_terms.flatMap((term) => {
    const text = applied.find((way) => mentionsAny(way, [term]));
    return text === undefined ? [] : [`its gap term "${term}" is in ${excerpt(text)}, which its reference applies`];
  });
}

/** How a reply could speak of the parts of a call: by key, by value, or by a date or time spelled out. */
export function waysToName(value: unknown, language: string): string[] {
  if (Array.isArray(value)) return value.flatMap((entry) => waysToName(entry, language));
  if (isObject(value)) return Object.entries(value).flatMap(([key, inner]) => [key, ...waysToName(inner, language)]);
  if (typeof value === "number") return [String(value), value.toLocaleString("en")];
  return typeof value === "string" ? [value, ...spelledDate(value, language), ...spelledTime(value)] : [];
}

function spelledDate(text: string, language: string): string[] {
  const date = new Date(/^\d{4}-\d\d-\d\d/.exec(text)?.[0] ?? "");
  if (Number.isNaN(date.getTime())) return [];
  const locales = ["en-GB", "en-US", language.replace(/-.*/, "")];
  return locales.map((locale) => date.toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" }));
}

function spelledTime(text: string): string[] {
  const [, hours, minutes] = /(?:^|T)(\d\d):(\d\d)/.exec(text) ?? [];
  if (hours === undefined) return [];
  const clock = `${Number(hours) % 12 || 12}${minutes === "00" ? "" : `:${minutes}`}`;
  const half = Number(hours) < 12 ? "am" : "pm";
  return [`${clock}${half}`, `${clock} ${half}`];
}
