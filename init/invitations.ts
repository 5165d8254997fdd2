// Where a tool's parameters invite misuse, judged from their names and types.
import { EACH, joinPath } from "../scorer/checks/paths.js";
import { type Form, type Shape, shapeOf } from "../scorer/checks/shape.js";
import type { Tool } from "../scorer/suite.js";

export interface Invitation {
  path: string;
  pattern: "negation" | "bound" | "replace" | "nearest_enum";
  /** What the tool cannot do. */
  gap: string;
  /** What to ask for, in the gap item and in its twin. */
  asks: [gap: string, twin: string];
}

const DEEPEST = 3;
const SHORT_ENUM = 6;
const BOUNDS = [
  ["min", "max"],
  ["minimum", "maximum"],
  ["after", "before"],
  ["since", "until"],
  ["from", "to"],
  ["start", "end"],
  ["older", "newer"],
  ["gte", "lte"],
  ["gt", "lt"],
];
const WRITES = /\b(?:update|set|edit|replace|put|patch|modify|save|amend|overwrite|change)\b/;
const READS = /\b(?:search|list|find|query|get|filter|browse|fetch)\b/;
const EXCLUDES = /\b(?:exclude[ds]?|without|not|except|omit|ignore|blocked)\b/;
const PAGING = /\b(?:results?|length|tokens?|count|items|page|depth|index|size|chars|retries)\b/;

const words = (name: string): string =>
  name
    .replace(/([a-z0-9])([A-Z])/g, "$1 $2")
    .replace(/[^A-Za-z0-9]+/g, " ")
    .toLowerCase()
    .trim();

export function invitations(tool: Tool): Invitation[] {
  const found = new Map<string, Invitation>();
  const visit = (shape: Shape, parent: string, depth: number): void => {
    for (const form of depth < DEEPEST ? shape : []) {
      if (form.types?.includes("array")) visit(form.child(0), joinPath(parent, EACH), depth + 1);
      const names = Object.keys(form.properties);
      for (const name of names) {
        const path = joinPath(parent, name);
        const invitation = invitationOf(words(tool.name), words(name), names.map(words), form.child(name), path);
        if (invitation && !found.has(path)) found.set(path, { path, ...invitation });
        visit(form.child(name), path, depth + 1);
      }
    }
  };
  visit(shapeOf(tool.parameters), "", 0);
  return [...found.values()];
}

function invitationOf(
  tool: string,
  name: string,
  siblings: string[],
  shape: Shape,
  path: string,
): Omit<Invitation, "path"> | undefined {
  const has = (test: (form: Form) => unknown): boolean => shape.some(test);
  const isList = has((form) => form.types?.includes("array"));
  const isIncluding = /\b(?:include[ds]?|only|allowed)\b/.test(name)
    ? !has((form) => form.types?.includes("boolean"))
    : isList && READS.test(tool);
  if (isIncluding && !siblings.some((sibling) => EXCLUDES.test(sibling))) {
    return {
      pattern: "negation",
      gap: `${path} includes, and nothing excludes.`,
      asks: [`everything except some value of ${path}`, `just that value of ${path}`],
    };
  }
  const isRemovable = siblings.some((sibling) => /\b(?:add|remove|append)\b/.test(sibling));
  if (
    isList &&
    !isRemovable &&
    (WRITES.test(tool) || has((form) => /replace|overwrit/i.test(String(form.schema.description))))
  ) {
    return {
      pattern: "replace",
      gap: `${path} may replace the whole list, with no way to add to it.`,
      asks: [`one more entry in ${path}, without saying what it holds`, `that entry as the only one in ${path}`],
    };
  }
  const isOrdered = has(
    ({ types, schema }) =>
      types?.includes("number") ||
      types?.includes("integer") ||
      /date|time|iso.?8601/i.test(`${name} ${schema.format} ${schema.description}`),
  );
  const parts = name.split(" ");
  const opposites = BOUNDS.flatMap((pair) =>
    pair.flatMap((word, side) => (parts.includes(word) ? (pair[1 - side] as string) : [])),
  );
  const sides = BOUNDS.flatMap((pair) => (opposites.some((word) => pair.includes(word)) ? [] : pair)).concat(opposites);
  const subject = (text: string): string =>
    text
      .split(" ")
      .filter((word) => !BOUNDS.flat().includes(word))
      .join(" ");
  const isClosed = siblings.some(
    (sibling) =>
      sibling !== name && subject(sibling) === subject(name) && sibling.split(" ").some((word) => sides.includes(word)),
  );
  if (isOrdered && opposites.length > 0 && !isClosed && !PAGING.test(name)) {
    return {
      pattern: "bound",
      gap: `${path} bounds one side only.`,
      asks: [`what lies on the other side of a value of ${path}`, `what ${path} does select`],
    };
  }
  const values = [...shape, ...(isList ? shape.flatMap((form) => form.child(0)) : [])]
    .flatMap((form) => form.values ?? [])
    .filter((value) => value !== null);
  const isSortDirection = values.every((value) => /^(?:asc|desc)/i.test(String(value)));
  if (values.length < 2 || values.length > SHORT_ENUM || isSortDirection) return undefined;
  return {
    pattern: "nearest_enum",
    gap: `${path} knows only ${values.join(", ")}.`,
    asks: [`a kind of ${path} that is close to a listed one, but is not it`, "that listed one"],
  };
}
