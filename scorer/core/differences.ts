import { isObject, own, sameJson } from "./json.js";

/** A side is undefined where it lacks the key. */
export interface Difference {
  steps: string[];
  before: unknown;
  after: unknown;
}

export function differences(before: unknown, after: unknown, steps: string[] = []): Difference[] {
  if (!isObject(before) || !isObject(after)) return sameJson(before, after) ? [] : [{ steps, before, after }];
  const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...keys].flatMap((key) => differences(own(before, key), own(after, key), [...steps, key]));
}
