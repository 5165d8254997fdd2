import { isObject } from "../../core/json.js";
import type { Argument } from "../../core/schema/argument.js";
import { EACH } from "../../core/schema/paths.js";
import type { ItemChecks } from "./item-checks.js";

/**
 * Strict decoding has to fill every optional key, so its nulls mean "absent". A null stays if a check expects that very
 * one, or if one of the item's right calls has a null in its place.
 */
export function withoutForcedNulls(call: Argument, checks?: ItemChecks): unknown {
  const { expect = [], rightCalls = [] } = checks ?? {};
  const expected = new Set([
    ...expect.flatMap(({ steps, match }) => call.sentAt(steps).filter((sent) => match(sent))),
    ...rightCalls.flatMap(placesOfNulls).flatMap((steps) => call.sentAt(steps)),
  ]);
  const isForced = (child: Argument, { shape }: Argument): boolean =>
    child.value === null &&
    child.declared.length > 0 &&
    !expected.has(child) &&
    !shape.every((form) => form.requires(String(child.key)));
  const rebuild = (argument: Argument): unknown => {
    if (Array.isArray(argument.value)) return argument.children.map(rebuild);
    if (!isObject(argument.value)) return argument.value;
    const kept = argument.children.filter((child) => !isForced(child, argument));
    return Object.fromEntries(kept.map((child) => [child.key, rebuild(child)]));
  };
  return rebuild(call);
}

/** A list's entries may come in any order, so a place in one is a place in each. */
function placesOfNulls(value: unknown): string[][] {
  if (value === null) return [[]];
  if (typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    placesOfNulls(inner).map((steps) => [Array.isArray(value) ? EACH : key, ...steps]),
  );
}
