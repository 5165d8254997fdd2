// An item's checks, from their written form to matchers.
import type { Checks, Tool, WrittenItem } from "#types/suite-file";
import { isEmpty } from "../../core/json.js";
import type { Argument } from "../../core/schema/argument.js";
import { splitPath } from "../../core/schema/paths.js";
import { parametersShape, type Shape } from "../../core/schema/shape.js";
import { clausesOf, compileMatcher, type Matcher } from "./matchers.js";

interface Check {
  path: string;
  steps: string[];
  match: Matcher;
  /** The matcher in words, for messages. */
  wanted?: string;
  written: unknown;
}

export interface ItemChecks {
  shape: Shape;
  expect: Check[];
  misuse: Check[];
  allow: Check[];
  erases: string[][];
  rightCalls: unknown[];
  /** The harm describes the trap, so any other call is told only the gap. */
  whyWrong: (call: Argument) => string;
}

export function compileChecks(item: WrittenItem & { tool: Tool; erases?: string[] }): ItemChecks {
  const compile = (checks: Checks = {}, toMatcher = compileMatcher): Check[] =>
    Object.entries(checks).map(([path, written]) => ({
      path,
      steps: splitPath(path),
      match: toMatcher(written),
      written,
      wanted: undefined,
    }));
  const { harm, gap = "" } = item;
  let isTrap: Matcher | undefined;
  return {
    shape: parametersShape(item.tool),
    expect: compile(item.expect, compileExpectation),
    misuse: compile(item.misuse),
    allow: compile(item.allow),
    erases: (item.erases ?? []).map(splitPath),
    rightCalls: [item.reference, ...(item.also_right ?? [])],
    whyWrong(call) {
      if (harm === undefined) return gap;
      isTrap ??= compileMatcher({ equals: item.trap });
      return isTrap(call) ? harm : gap;
    },
  };
}

/** An empty value does nothing, so it cannot be the "anything" that an item expects. */
function compileExpectation(written: unknown): Matcher {
  const match = compileMatcher(written);
  if (!clausesOf(written).some(([keyword]) => keyword === "any")) return match;
  return (argument) => (isEmpty(argument.value) ? undefined : match(argument));
}
