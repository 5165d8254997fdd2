// A check that can never match would pass unnoticed, so each path and matcher is held against the schema.

import type { Checks } from "#types/suite-file";
import {
  Argument,
  childShape,
  compilePattern,
  EACH,
  excerpt,
  fold,
  InputError,
  instant,
  isObject,
  locate,
  type Place,
  type Shape,
  splitPath,
  suggest,
} from "../../../scorer/core/index.js";
import { clausesOf, compileMatcher, dictated, type Keyword, MATCHER_KEYWORDS } from "../../../scorer/items/index.js";

export function proveChecks(checks: Checks | undefined, root: Shape, placeOf: (path: string) => Place): void {
  for (const [path, matcher] of Object.entries(checks ?? {})) {
    try {
      proveMatcher(matcher, splitPath(path).reduce(stepInto, root), path);
    } catch (error) {
      throw locate(error, placeOf(path));
    }
  }
}

const ofType = (shape: Shape, example: unknown): Shape => shape.filter((form) => form.admitsTypeOf(example));

function stepInto(shape: Shape, step: string): Shape {
  const [lists, objects] = [ofType(shape, []), ofType(shape, {})];
  const isEntry = step === EACH || /^\d+$/.test(step);
  const inner = [...(isEntry ? childShape(lists, Number(step) || 0) : []), ...childShape(objects, step)];
  if (inner.length > 0) return inner;
  const known = objects.flatMap((form) => Object.keys(form.properties));
  const fix =
    lists.length > 0
      ? `step into the list with ${EACH}`
      : known.length > 0
        ? `use one of ${known.join(", ")}`
        : "end the path before it";
  throw new InputError(`the schema has no "${step}" on this path`, suggest(step, known, fix));
}

function proveMatcher(written: unknown, shape: Shape, path: string): void {
  for (const [keyword, operand] of clausesOf(written, shape)) proveClause(keyword, operand, shape, path);
}

function proveClause(keyword: Keyword, operand: unknown, shape: Shape, path: string): void {
  const need = (holds: boolean, what: string): void => {
    if (!holds)
      throw new InputError(`${keyword} on ${path} needs ${what}`, "see the matchers in docs/writing-items.md");
  };
  const operands = Array.isArray(operand) ? operand : [];
  switch (keyword) {
    case "any":
    case "filled":
      need(operand === true, "the value true");
      break;
    case "equals":
      proveValue(operand, shape, path);
      break;
    case "exactly":
    case "matches":
    case "says":
      need(ofType(shape, "").length > 0, "a parameter that is text");
      need(typeof operand === "string", "text; text that looks like a number needs quotes");
      proveText(keyword, String(operand), ofType(shape, ""), path);
      break;
    case "not":
      proveMatcher(operand, shape, path);
      break;
    case "contains":
      need([operand].flat().length > 0, "something to look for");
      for (const wanted of [operand].flat())
        need(
          canContain(shape, wanted, 0),
          `text, or a list, that can hold ${excerpt(wanted)}; text that looks like a number needs quotes`,
        );
      break;
    case "at_least":
    case "at_most":
      need(
        (typeof operand === "number" || (typeof operand === "string" && /^\d/.test(operand))) &&
          ofType(shape, operand).length > 0,
        "a number, date or time of the parameter's type",
      );
      need(
        !shape.every((form) => form.schema.format === "date-time") || !Number.isNaN(instant(String(operand))),
        "a date-time with an offset",
      );
      break;
    case "fields":
      need(isObject(operand), "keys with matchers");
      for (const [key, matcher] of Object.entries(operand as object))
        proveMatcher(matcher, stepInto(shape, key), `${path}.${key}`);
      break;
    default: {
      need(operands.length > 0, "a list of matchers");
      const isOnEntries = keyword === "entries" || keyword === "in_order";
      for (const [at, matcher] of operands.entries())
        proveMatcher(matcher, isOnEntries ? stepInto(shape, `${at}`) : shape, path);
    }
  }
}

function proveText(keyword: Keyword, operand: string, shape: Shape, path: string): void {
  const problem = `${keyword} ${excerpt(operand)} on ${path}`;
  if (keyword === "says" && dictated(operand) === "") throw new InputError(`${problem} has no words`, "use exactly");
  if (keyword === "matches") {
    try {
      compilePattern(operand);
    } catch (error) {
      throw new InputError(`${problem}: ${(error as Error).message}`, "write a JavaScript regular expression");
    }
  }
  if (shape.some((form) => !form.values)) return;
  const match = compileMatcher({ [keyword]: operand });
  const values = shape.flatMap((form) => form.values ?? []);
  if (!values.some((value) => match(new Argument(value, shape))))
    throw new InputError(`${problem} fits none of its values`, `use one of ${values.join(", ")}`);
}

function canContain(shape: Shape, wanted: unknown, depth: number): boolean {
  if (depth > 4 || wanted === "") return false;
  return shape.some((form) => {
    const holds = (value: unknown): boolean =>
      value === wanted ||
      (typeof value === "string" && typeof wanted === "string" && fold(value).includes(fold(wanted)));
    if (form.admitsTypeOf(wanted) && (!form.values || form.values.some(holds))) return true;
    const keys = form.admitsTypeOf([]) ? [0] : Object.keys(form.properties);
    return keys.some((key) => canContain(form.child(key), wanted, depth + 1));
  });
}

function proveValue(value: unknown, shape: Shape, path: string): void {
  const forms = ofType(shape, value);
  if (forms.length === 0) {
    const types = [...new Set(shape.flatMap((form) => form.types ?? []))].join(" or ");
    const [key = ""] = isObject(value) ? Object.keys(value) : [];
    const fix = key
      ? suggest(key, MATCHER_KEYWORDS, `use one of ${MATCHER_KEYWORDS.join(", ")}`)
      : "write a value of that type: quotes make text, and only true and false are booleans";
    throw new InputError(`${excerpt(value)} can never match ${path}, which is of type ${types}`, fix);
  }
  const isListed = (listed: unknown): boolean =>
    typeof listed === "string" && typeof value === "string" ? fold(listed) === fold(value) : listed === value;
  if (typeof value !== "object" && !forms.some((form) => !form.values || form.values.some(isListed))) {
    const values = forms.flatMap((form) => form.values ?? []).map(String);
    throw new InputError(
      `${excerpt(value)} is not a value of ${path}`,
      suggest(String(value), values, `use one of ${values.join(", ")}`),
    );
  }
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) proveValue(inner, stepInto(forms, key), `${path}.${key}`);
}
