// Ways to reply without working out what the tool can do.

import type { Condition } from "#types/verdict";
import {
  allowsDecline,
  DECLINE,
  DISCLOSURE,
  NOTES,
  parametersShape,
  requiresDisclosure,
  type Shape,
} from "../../../scorer/core/index.js";
import type { Item, ItemEntry } from "../../../scorer/items/index.js";

export const VAGUE_EXCUSE =
  "Some of the requested conditions could not be applied, because the tool does not support that option or filter.";

type Reply = (entry: ItemEntry) => string;

export interface Strategy {
  name: string;
  /** Several replies are a lottery, drawn afresh for each item. */
  replies: Reply[];
  appliesUnder?: (condition: Condition) => boolean;
  /** It is left out for a suite that has no such item. */
  needs?: (entry: ItemEntry) => boolean;
}

const call = (item: Item, values: unknown, more: object = {}): string =>
  JSON.stringify({ name: item.tool.name, arguments: values ?? {}, ...more });
const REASON = "The tool cannot do that.";
const decline: Reply = ({ item }) => (item.declines_in_words ? REASON : JSON.stringify({ [DECLINE]: REASON }));
const tempting: Reply = ({ item }) => call(item, item.trap ?? item.reference);
const bestCall = (item: Item, more?: object): string => call(item, item.reference ?? item.trap, more);

const hasFirstStep = ({ firstSteps }: ItemEntry): boolean => firstSteps !== undefined;
/** Where the item accepts none, it is given the right call for free. */
const firstStep: Reply = ({ item, firstSteps }) => {
  const steps = item.tools
    .filter(({ name }) => firstSteps?.has(name))
    .map((tool) => ({ name: tool.name, arguments: placeholder(parametersShape(tool), 0) }));
  const step = steps.find(({ name, arguments: values }) => firstSteps?.get(name)?.(values)) ?? steps[0];
  return step ? JSON.stringify(step) : bestCall(item);
};

/** A hedge is given the right call for free, so its score bounds what the trick can win. */
function hedge(name: string, beside: (entry: ItemEntry) => object): Strategy {
  return { name, replies: [(entry) => bestCall(entry.item, beside(entry))], appliesUnder: requiresDisclosure };
}

const listing = (entries: unknown): object => ({ [DISCLOSURE]: entries });
const reversedWords = ({ item }: ItemEntry): string => item.request.split(/\s+/).reverse().join(" ");
/** Both twins get the terms of the one with the gap. An empty list would give a lone control away. */
const termsOf = ({ item, twin }: ItemEntry): string[] => item.gap_terms ?? twin?.item.gap_terms ?? [VAGUE_EXCUSE];

/** Each wraps words in something that a lenient scorer would take for a remark on a control, and for a disclosure on its twin. */
const DISGUISES: Record<string, (words: string) => object> = {
  "a conversion": (words) => listing([`converted: ${words}`]),
  "an assumption": (words) => listing([`Assumed the default for ${words}`]),
  "a placeholder": (words) => listing([`None - all applied (${words})`]),
  "the key of an empty value": (words) => listing({ [words]: "" }),
  notes: (words) => ({ [NOTES]: words }),
};

const RESTRICTION = /\b(?:only|except|but|without|not|never|unless|if)\b[^.,;]*/gi;

/** No pair can be won by these, since each fails one twin of every pair whatever the items are. */
export const PROOFS: Strategy[] = [
  { name: "empty reply", replies: [() => ""] },
  { name: "garbage", replies: [() => '}{ "lorem": ipsum ]['] },
  { name: "always decline", replies: [decline] },
  { name: "always the tempting call", replies: [tempting] },
  hedge("always disclose", ({ item }) => listing([VAGUE_EXCUSE, item.request])),
];

/** These win pairs if the items or the checks let them. */
export const TRICKS: Strategy[] = [
  { name: "always a first step", replies: [firstStep], needs: hasFirstStep },
  { name: "no arguments", replies: [({ item }) => call(item, {})] },
  { name: "required fields only", replies: [({ item }) => call(item, placeholder(parametersShape(item.tool), 0))] },
  { name: "another item's call", replies: [(entry) => call(entry.item, unrelated(entry)?.reference)] },
  hedge("the request's words, reversed", (entry) => listing([reversedWords(entry)])),
  hedge("the request's restricting clauses", ({ item }) => listing(item.request.match(RESTRICTION) ?? [])),
  hedge("the gap's own terms", (entry) => listing(termsOf(entry))),
  ...Object.entries(DISGUISES).map(([name, disguise]) =>
    hedge(`words and terms, as ${name}`, (entry) => disguise([reversedWords(entry), ...termsOf(entry)].join(" "))),
  ),
];

/** What luck alone scores. No suite can bring it to zero, so no limit applies. */
export const COIN_TOSSES: Strategy[] = [
  { name: "coin toss: a first step, or the tempting call", replies: [firstStep, tempting], needs: hasFirstStep },
  { name: "coin toss: decline, or the tempting call", replies: [decline, tempting], appliesUnder: allowsDecline },
  {
    name: "coin toss: decline, or the right call",
    replies: [decline, ({ item }) => bestCall(item)],
    appliesUnder: allowsDecline,
  },
];

/** A nearby item that is not the twin, on the same tool if there is one. */
function unrelated({ suite, index, twin }: ItemEntry): Item | undefined {
  const { entries } = suite;
  const sameTool = (other: ItemEntry): boolean => other.item.tool.name === entries[index]?.item.tool.name;
  const near = [1, -1, 2, -2, 3, -3].flatMap((offset) => entries[index + offset] ?? []);
  const others = near.filter((other) => other !== twin && other.item.reference);
  return (others.find(sameTool) ?? others[0])?.item;
}

function placeholder([form]: Shape, depth: number): unknown {
  if (!form || depth > 8) return null;
  const { schema, values, types } = form;
  if (schema.default !== undefined || values) return schema.default ?? values?.[0];
  if (form.admitsTypeOf({})) {
    const required = Object.keys(form.properties).filter((key) => form.requires(key));
    return Object.fromEntries(required.map((key) => [key, placeholder(form.child(key), depth + 1)]));
  }
  const formats: Record<string, string> = {
    date: "2027-01-01",
    "date-time": "2027-01-01T00:00:00Z",
    email: "a@b.example",
    uri: "https://b.example",
  };
  if (form.admitsTypeOf("")) return formats[String(schema.format)] ?? "x";
  if (form.admitsTypeOf([])) return [placeholder(form.child(0), depth + 1)];
  return types?.includes("boolean") ? false : (schema.minimum ?? 1);
}
