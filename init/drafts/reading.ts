// What a tool does, as far as its name, description and annotations say.

import type { Tool } from "#types/suite-file";
import { type Form, parametersShape, type Shape } from "../../scorer/core/index.js";
import { READS, WRITES, words } from "../../suites/items/tool-names.js";

export interface Parameter {
  key: string;
  /** Its key as lower-case words. */
  name: string;
  description: string;
  form: Form;
  required: boolean;
}

export interface Reading {
  name: string;
  writes: boolean;
  /** The verb of its name, or else of its description. Empty if neither has a known one. */
  verb: string;
  /** What it acts on, as in "pull request". */
  noun: string;
  /** A request for what it does, as in "Add the card to the list". */
  action: string;
  parameters: Parameter[];
  /** Its description, and the names, descriptions and listed values of its parameters. */
  text: string;
  /** The names of its parameters. */
  names: string;
}

const PREPOSITION = /^(?:to|from|by|in|into|on|for|with|of|at|as|using|and|or|that)$/;
const DETERMINER = /^(?:an?|the|one|new|existing|specific|single|multiple|all|my|more)$/;

export const hasType = ({ types }: Form, ...wanted: string[]): boolean => wanted.some((type) => types?.includes(type));

/** The first form of a value that is not just null. */
export const mainForm = (shape: Shape): Form | undefined => shape.find((form) => form.types?.join() !== "null");

export function parametersOf(holder: Form | undefined): Parameter[] {
  const required = new Set([holder?.schema.required].flat());
  return Object.keys(holder?.properties ?? {}).flatMap((key) => {
    const form = mainForm(holder?.child(key) ?? []);
    const description = String(form?.schema.description ?? "");
    const isNeeded = required.has(key) || /required (?:when|for|to) (?:updat|overwrit|replac)/i.test(description);
    return form ? [{ key, name: words(key), description, form, required: isNeeded }] : [];
  });
}

export function readTool(tool: Tool): Reading {
  const parameters = parametersOf(mainForm(parametersShape(tool)));
  const [verb = "", ...rest] = phraseOf(tool);
  const { readOnlyHint, destructiveHint } = tool.annotations ?? {};
  const object = rest.slice(PREPOSITION.test(rest[0] ?? "") ? 1 : 0);
  const withArticles = rest.map((word, at) =>
    !PREPOSITION.test(word) && (at === 0 || PREPOSITION.test(rest[at - 1] ?? "")) ? `the ${word}` : word,
  );
  const details = parameters.map(({ name, description, form }) => `${name} ${description} ${form.values ?? ""}`);
  return {
    name: tool.name,
    writes: readOnlyHint === undefined ? destructiveHint === true || WRITES.test(verb) : !readOnlyHint,
    verb: object.length > 0 ? verb : "",
    noun: untilPreposition(object).join(" "),
    action: [verb.charAt(0).toUpperCase() + verb.slice(1), ...withArticles].join(" "),
    parameters,
    text: [tool.description, ...details].join("\n").toLowerCase(),
    names: parameters.map(({ name }) => name).join("\n"),
  };
}

/** A verb and the words after it. A name may begin with its server's, or put its verb last. */
function phraseOf({ name, description }: Tool): string[] {
  const isVerb = (word: string): boolean => READS.test(word) || WRITES.test(word);
  const named = words(name).split(" ");
  const at = named.findIndex((word, index) => isVerb(word) && named[index + 1] !== "or");
  const [opening = "", ...said] = words(description.split(/[.,:;(\n]/)[0] ?? "").split(" ");
  const saidVerb = [opening, opening.replace(/s$/, ""), opening.replace(/es$/, "")].find(isVerb);
  const saidNoun = untilPreposition(said.filter((word) => !DETERMINER.test(word))).slice(0, 3);
  // In a name made from an HTTP route, "post" can stand for any verb.
  const isNamed = at >= 0 && at < named.length - 1 && !(named[at] === "post" && saidVerb && saidVerb !== "send");
  if (isNamed) return named.slice(at).filter((word) => !DETERMINER.test(word));
  if (saidVerb && saidNoun.length > 0) return [saidVerb, ...saidNoun];
  return at < 0 ? [] : [...named.slice(at), ...named.slice(0, at).slice(-1)];
}

function untilPreposition(phrase: string[]): string[] {
  const end = phrase.findIndex((word) => PREPOSITION.test(word));
  return end < 0 ? phrase : phrase.slice(0, end);
}
