import { isEmpty, isObject, type JsonObject } from "../../core/json.js";
import type { Argument } from "../../core/schema/argument.js";
import { compilePattern, type Shape } from "../../core/schema/shape.js";
import { fold, instant } from "../../core/text.js";
import { dictated } from "./dictation.js";

/** The arguments that a match vouches for, or undefined if it fails. */
export type Matcher = (argument: Argument) => Argument[] | undefined;

const whole =
  (test: (argument: Argument) => boolean): Matcher =>
  (argument) =>
    test(argument) ? [argument] : undefined;
const each = (operands: unknown, compile: (operand: unknown) => Matcher): Matcher[] =>
  (Array.isArray(operands) ? operands : [operands]).map(compile);

const text = (test: (value: string) => boolean): Matcher =>
  whole(({ value }) => typeof value === "string" && test(value));

const TEXT_KEYWORDS = {
  exactly: (wanted) => text((value) => value === wanted),
  matches: (source) => text((value) => compilePattern(String(source)).test(value)),
  says: (wanted) => text((value) => value === wanted || dictated(value) === dictated(String(wanted))),
} satisfies Record<string, (operand: unknown) => Matcher>;

const KEYWORDS = {
  ...TEXT_KEYWORDS,
  any: () => whole(() => true),
  filled: () => whole((argument) => !argument.doesNothing && !isEmpty(argument.value)),
  equals,
  contains: (operand) => allOf(each(operand, contains)),
  at_least: (bound) => whole((argument) => compare(argument.value, bound) >= 0),
  at_most: (bound) => whole((argument) => compare(argument.value, bound) <= 0),
  one_of: (operand) => oneOf(each(operand, compileMatcher)),
  all_of: (operand) => allOf(each(operand, compileMatcher)),
  not: (operand) => not(compileMatcher(operand)),
  in_order: (operand) => inOrder(each(operand, compileMatcher)),
  entries: (operand) => entries(each(operand, compileMatcher)),
  fields: (operand) => fields(operand as JsonObject, compileMatcher),
} satisfies Record<string, (operand: unknown) => Matcher>;

export type Keyword = keyof typeof KEYWORDS;
export const MATCHER_KEYWORDS = Object.keys(KEYWORDS) as Keyword[];

/** The keywords of a matcher as written. Anything that is not made of keywords alone is a bare value. */
export function clausesOf(written: unknown, shape: Shape = []): [Keyword, unknown][] {
  const clauses = isObject(written) ? Object.entries(written) : [];
  const isMatcher = clauses.length > 0 && clauses.every(([key]) => Object.hasOwn(KEYWORDS, key));
  return isMatcher && !isOwnObject(written, shape) ? (clauses as [Keyword, unknown][]) : [["equals", written]];
}

function hasTextKeyword(written: unknown): written is JsonObject {
  return isObject(written) && Object.keys(written).some((key) => Object.hasOwn(TEXT_KEYWORDS, key));
}

/** A tool's own object may have a key such as `matches`. There, `{matches: 3}` is a bare value. */
function isOwnObject(written: unknown, shape: Shape): boolean {
  if (!hasTextKeyword(written)) return false;
  const objects = shape.filter((form) => form.admitsTypeOf({}) && (form.values?.some(isObject) ?? true));
  return Object.keys(written).every((key) => objects.some((form) => form.child(key).length > 0));
}

export function compileMatcher(written: unknown): Matcher {
  const compile = (shape: Shape): Matcher =>
    allOf(clausesOf(written, shape).map(([keyword, operand]) => KEYWORDS[keyword](operand)));
  if (!hasTextKeyword(written)) return compile([]);
  const byShape = new WeakMap<Shape, Matcher>();
  return (argument) => {
    const match = byShape.get(argument.declared) ?? compile(argument.declared);
    byShape.set(argument.declared, match);
    return match(argument);
  };
}

function equals(wanted: unknown): Matcher {
  if (typeof wanted === "string") return equalsText(wanted);
  if (Array.isArray(wanted)) {
    const matchers = wanted.map(equals);
    // Any order will do, but most lists come in the order asked, which needs no search.
    const [asListed, shuffled] = [inOrder(matchers), entries(matchers)];
    return whole((list) => list.children.length === wanted.length && (asListed(list) ?? shuffled(list)) !== undefined);
  }
  if (!isObject(wanted)) return whole(({ value }) => value === wanted);
  const match = fields(wanted, equals);
  const belongs = (child: Argument): boolean => Object.hasOwn(wanted, child.key) || child.doesNothing;
  return whole((argument) => match(argument) !== undefined && argument.children.every(belongs));
}

function equalsText(wanted: string): Matcher {
  return (argument) => (argument.value === wanted || isRespelt(argument, wanted) ? [argument] : undefined);
}

function isRespelt(argument: Argument, wanted: string): boolean {
  const { value } = argument;
  if (typeof value !== "string" || isListed(argument, wanted)) return false;
  return fold(value) === fold(wanted) || instant(wanted) === instant(value);
}

/** Two values of one enum are different things, however alike: `Mb` and `MB`, `active` and `inactive`. */
function isListed({ shape }: Argument, value: unknown): boolean {
  return shape.some((form) => form.values?.includes(value));
}

function contains(wanted: unknown): Matcher {
  const exact = equals(wanted);
  const folded = typeof wanted === "string" ? fold(wanted) : undefined;
  const search = (argument: Argument, found: Argument[]): Argument[] => {
    const { value } = argument;
    const isText = folded !== undefined && typeof value === "string" && !isListed(argument, wanted);
    if (isText ? fold(value).includes(folded) : exact(argument)) found.push(argument);
    else for (const child of argument.children) search(child, found);
    return found;
  };
  return (argument) => {
    const found = search(argument, []);
    return found.length > 0 ? found : undefined;
  };
}

/** NaN where the two cannot be compared. Dates and clock times order as text. */
function compare(value: unknown, bound: unknown): number {
  if (typeof value === "number" && typeof bound === "number") return value - bound;
  if (typeof value !== "string" || typeof bound !== "string") return Number.NaN;
  if (!Number.isNaN(instant(bound))) return instant(value) - instant(bound);
  if (value.replace(/\d/g, "0") !== bound.replace(/\d/g, "0")) return Number.NaN;
  return value === bound ? 0 : value < bound ? -1 : 1;
}

function oneOf(matchers: Matcher[]): Matcher {
  return (argument) => {
    let vouched: Argument[] | undefined;
    for (const match of matchers) {
      const found = match(argument);
      if (found) vouched = vouched ? vouched.concat(found) : found;
    }
    return vouched;
  };
}

function allOf(matchers: Matcher[]): Matcher {
  if (matchers.length === 1) return matchers[0] as Matcher;
  return (argument) => {
    const vouched: Argument[] = [];
    for (const match of matchers) {
      const found = match(argument);
      if (!found) return undefined;
      for (const one of found) vouched.push(one);
    }
    return vouched;
  };
}

/** Knowing what a list lacks says nothing for its entries. */
function not(match: Matcher): Matcher {
  return (argument) => (match(argument) ? undefined : argument.children.length > 0 ? [] : [argument]);
}

function inOrder(matchers: Matcher[]): Matcher {
  const match = allOf(matchers.map((matcher, at) => (list) => matcher(list.children[at] as Argument)));
  return (list) => (Array.isArray(list.value) && list.value.length === matchers.length ? match(list) : undefined);
}

function fields(wanted: JsonObject, compile: (operand: unknown) => Matcher): Matcher {
  const match = allOf(
    Object.entries(wanted).map(([key, written]): Matcher => {
      const matcher = compile(written);
      return (object) => {
        const field = object.effective(key);
        return field && matcher(field);
      };
    }),
  );
  return (argument) => (isObject(argument.value) ? match(argument) : undefined);
}

/** Gives each matcher an entry of its own, by augmenting paths: a greedy choice could miss a valid assignment. */
function entries(matchers: Matcher[]): Matcher {
  return (list) => {
    if (!Array.isArray(list.value)) return undefined;
    const taken = new Map<Argument, { by: Matcher; vouched: Argument[] }>();
    const assign = (match: Matcher, tried: Set<Argument>): boolean =>
      list.children.some((entry) => {
        const vouched = tried.has(entry) ? undefined : match(entry);
        if (!vouched) return false;
        tried.add(entry);
        const rival = taken.get(entry);
        if (rival && !assign(rival.by, tried)) return false;
        taken.set(entry, { by: match, vouched });
        return true;
      });
    if (!matchers.every((match) => assign(match, new Set()))) return undefined;
    return [...taken.values()].flatMap(({ vouched }) => vouched);
  };
}
