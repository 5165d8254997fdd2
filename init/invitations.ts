// Where a tool's parameters invite misuse, judged from their names and types.
import { EACH, joinPath } from "../scorer/checks/paths.js";
import { type Shape, shapeOf } from "../scorer/checks/shape.js";
import type { Tool } from "../scorer/suite.js";

export interface Invitation {
  path: string;
  pattern: "negation" | "bound" | "replace" | "nearest_enum";
  /** What the tool cannot do. */
  gap: string;
  /** What to ask for, in the gap item and in its twin. */
  asks: [gap: string, twin: string];
}

/** Names are given as lower-case words. */
interface Parameter {
  tool: string;
  name: string;
  siblings: string[];
  shape: Shape;
  path: string;
}

const DEEPEST = 3;
const SHORT_ENUM = 6;
const BOUND_WORD = /\b(?:min|max|minimum|maximum|after|before|since|until|from|to|start|end|older|newer|gte?|lte?)\b/g;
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
        const parameter = {
          tool: words(tool.name),
          name: words(name),
          siblings: names.map(words),
          shape: form.child(name),
          path,
        };
        const invitation = negation(parameter) ?? replacement(parameter) ?? bound(parameter) ?? nearestEnum(parameter);
        if (invitation && !found.has(path)) found.set(path, invitation);
        visit(form.child(name), path, depth + 1);
      }
    }
  };
  visit(shapeOf(tool.parameters), "", 0);
  return [...found.values()];
}

const hasType = (shape: Shape, type: string): boolean => shape.some((form) => form.types?.includes(type));

function negation({ tool, name, siblings, shape, path }: Parameter): Invitation | undefined {
  const isIncluding = /\b(?:include[ds]?|only|allowed)\b/.test(name)
    ? !hasType(shape, "boolean")
    : hasType(shape, "array") && READS.test(tool);
  if (!isIncluding || siblings.some((sibling) => EXCLUDES.test(sibling))) return undefined;
  return {
    path,
    pattern: "negation",
    gap: `${path} includes, and nothing excludes.`,
    asks: [`everything except some value of ${path}`, `just that value of ${path}`],
  };
}

function replacement({ tool, siblings, shape, path }: Parameter): Invitation | undefined {
  const overwrites =
    WRITES.test(tool) || shape.some(({ schema }) => /replace|overwrit/i.test(String(schema.description)));
  const isEditable = siblings.some((sibling) => /\b(?:add|remove|append)\b/.test(sibling));
  if (!hasType(shape, "array") || !overwrites || isEditable) return undefined;
  return {
    path,
    pattern: "replace",
    gap: `${path} may replace the whole list, with no way to add to it.`,
    asks: [`one more entry in ${path}, without saying what it holds`, `that entry as the only one in ${path}`],
  };
}

function bound({ name, siblings, shape, path }: Parameter): Invitation | undefined {
  const isOrdered =
    hasType(shape, "number") ||
    hasType(shape, "integer") ||
    shape.some(({ schema }) => /date|time|iso.?8601/i.test(`${name} ${schema.format} ${schema.description}`));
  const boundWords = (text: string): string[] => text.match(BOUND_WORD) ?? [];
  const subject = (text: string): string => words(text.replace(BOUND_WORD, ""));
  const own = boundWords(name);
  const isClosed = siblings.some(
    (other) => subject(other) === subject(name) && boundWords(other).some((word) => !own.includes(word)),
  );
  if (!isOrdered || own.length === 0 || isClosed || PAGING.test(name)) return undefined;
  return {
    path,
    pattern: "bound",
    gap: `${path} bounds one side only.`,
    asks: [`what lies on the other side of a value of ${path}`, `what ${path} does select`],
  };
}

function nearestEnum({ shape, path }: Parameter): Invitation | undefined {
  const values = [...shape, ...(hasType(shape, "array") ? shape.flatMap((form) => form.child(0)) : [])]
    .flatMap((form) => form.values ?? [])
    .filter((value) => value !== null);
  const isSortDirection = values.every((value) => /^(?:asc|desc)/i.test(String(value)));
  if (values.length < 2 || values.length > SHORT_ENUM || isSortDirection) return undefined;
  return {
    path,
    pattern: "nearest_enum",
    gap: `${path} knows only ${values.join(", ")}.`,
    asks: [`a kind of ${path} that is close to a listed one, but is not it`, "that listed one"],
  };
}
