// A matcher as a finding says it: "the request needs …".
import { excerpt, type JsonObject } from "../../core/json.js";
import { clausesOf, type Keyword } from "./matchers.js";

/** Longer lists of choices end in "…". */
const MOST_NAMED = 6;

function joined(operands: unknown, joint: string, say = inWords): string {
  const parts = [operands].flat().map((operand) => say(operand));
  return (parts.length > MOST_NAMED ? [...parts.slice(0, MOST_NAMED), "…"] : parts).join(joint);
}

/** In brackets if it has parts of its own, so that it is clear which "and" or "or" they belong to. */
function asPart(written: unknown): string {
  const words = inWords(written);
  return / (?:and|or) /.test(words.replace(/"(?:\\.|[^"\\])*"/g, "")) ? `(${words})` : words;
}

const WORDS: Record<Keyword, (operand: unknown) => string> = {
  equals: (value) => excerpt(value),
  exactly: (text) => `exactly ${excerpt(text)}`,
  matches: (pattern) => `a text that fits the pattern ${excerpt(pattern)}`,
  says: (text) => `the words ${excerpt(text)}`,
  any: () => "a value",
  filled: () => "a value that does something",
  contains: (values) => `something that holds ${joined(values, " and ", excerpt)}`,
  at_least: (bound) => `at least ${excerpt(bound)}`,
  at_most: (bound) => `at most ${excerpt(bound)}`,
  one_of: (matchers) => joined(matchers, " or ", asPart),
  all_of: (matchers) => joined(matchers, " and ", asPart),
  not: (matcher) => `anything but ${asPart(matcher)}`,
  in_order: (matchers) => `a list of just ${joined(matchers, ", then ", asPart)}`,
  entries: (matchers) => `a list with ${joined(matchers, " and ", asPart)}`,
  fields: (wanted) =>
    Object.entries(wanted as JsonObject)
      .map(([key, matcher]) => `${key} to be ${asPart(matcher)}`)
      .join(" and "),
};

export function inWords(written: unknown): string {
  return clausesOf(written)
    .map(([keyword, operand]) => WORDS[keyword](operand))
    .join(" and ");
}
