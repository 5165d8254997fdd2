// ajv compiles a definition inside the one that refers to it, so a long chain of them would overflow the stack.

import { InputError, isObject, type JsonObject, mapSubschemas, resolveReference } from "../scorer/core/index.js";

/** A chain of fewer definitions fits the stack as it is. */
const FEW = 20;
/** Far above real use, and below what overflows the generator of TypeScript declarations. */
const LONGEST_CHAIN = 200;
/** Inside `not`, ajv nests the code of each entry of a list in the one before, so one long list would overflow too. */
const GROUP = 100;

/** The same schema, but ajv meets each definition after those that it refers to, and so finds them compiled. */
export function innermostFirst(schema: JsonObject): JsonObject {
  const references = orderedReferences(schema);
  if (references.length < FEW) return schema;
  // Always true, and it stops at `false`: the references are compiled here, but never run.
  const groups = Array.from({ length: Math.ceil(references.length / GROUP) }, (_, at) => ({
    allOf: references.slice(at * GROUP, (at + 1) * GROUP).map(($ref) => ({ $ref })),
  }));
  const preamble = { not: { allOf: [false, ...groups] } };
  return { ...schema, allOf: [preamble, ...((schema.allOf as unknown[] | undefined) ?? [])] };
}

function orderedReferences(root: JsonObject): string[] {
  /** The longest chain that starts at each reference, or 0 while it is being followed. */
  const lengths = new Map<string, number>();
  const ordered: string[] = [];
  const longestFrom = (schema: unknown, above: number): number =>
    (isObject(schema) ? referencesIn(schema) : []).reduce((longest, reference) => {
      if (above + (lengths.get(reference) ?? 1) > LONGEST_CHAIN) {
        const problem = `a chain of $refs is longer than the limit of ${LONGEST_CHAIN} definitions`;
        throw new InputError(problem, "shorten the chain");
      }
      if (!lengths.has(reference)) {
        lengths.set(reference, 0);
        lengths.set(reference, 1 + longestFrom(resolveReference(reference, root), above + 1));
        ordered.push(reference);
      }
      return Math.max(longest, lengths.get(reference) as number);
    }, 0);
  longestFrom(root, 0);
  return ordered;
}

function referencesIn(schema: JsonObject): string[] {
  const { $ref } = schema;
  const found = typeof $ref === "string" && /^#\/(?:\$defs|definitions)\//.test($ref) ? [$ref] : [];
  mapSubschemas(schema, (inner) => found.push(...referencesIn(inner)));
  return found;
}
