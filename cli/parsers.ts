// From an option's text to its value.
import { type Command, InvalidArgumentError, type Option } from "commander";
import { InputError, isObject, type JsonObject, nearest } from "../scorer/core/index.js";

type Parser<Value> = (text: string, earlier?: Value) => Value;

export function oneOf(choices: readonly string[]): Parser<string> {
  return (text) => {
    if (choices.includes(text)) return text;
    const best = nearest(text, choices);
    throw new InvalidArgumentError(`${best ? `Did you mean ${best}? ` : ""}Use one of ${choices.join(", ")}.`);
  };
}

const accumulating = new WeakSet<object>();

/** Commander would keep the last value and drop the others without a word. */
export function refuseRepeats(command: Command, option: Option): void {
  if (option.isBoolean() || (option.parseArg && accumulating.has(option.parseArg))) return;
  let isGiven = false;
  command.on(`option:${option.name()}`, () => {
    if (isGiven) throw new InputError(`${option.long} is given twice`, "give it once");
    isGiven = true;
  });
}

/** The option may be repeated, or take a list with commas. */
export function several(parse: Parser<string> = (text) => text): Parser<string[]> {
  const parser: Parser<string[]> = (text, earlier = []) => {
    const values = text.split(",").map((value) => value.trim());
    if (values.includes("")) throw new InvalidArgumentError("It has an empty name.");
    return [...new Set([...earlier, ...values.map((value) => parse(value))])];
  };
  accumulating.add(parser);
  return parser;
}

export function numberIn(least: number, most: number, kind: "whole number" | "number" = "number"): Parser<number> {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (value >= least && value <= most && (kind === "number" || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Use a ${kind} from ${least} to ${most}.`);
  };
}

export const count = (most = 1e9): Parser<number> => numberIn(1, most, "whole number");

/** These have options of their own, or would change the question or the form of the reply. */
const OWN_FIELDS = [
  "model",
  "messages",
  "tools",
  "stream",
  "n",
  "temperature",
  "max_tokens",
  "max_completion_tokens",
  "reasoning_effort",
  "input",
  "contents",
  "max_output_tokens",
  "maxOutputTokens",
  "candidateCount",
  // Other spellings, which would compete with the output cap.
  "candidate_count",
  "generation_config",
  "n_predict",
];

/** Commander would answer an InvalidArgumentError by printing the whole text, which may hold a key. */
export function extraFields(text: string): JsonObject {
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch {
    fields = undefined;
  }
  if (!isObject(fields)) throw new InputError("--extra is not a JSON object", 'write it like {"top_p": 0.9}');
  const names = Object.keys({ ...fields, ...(isObject(fields.generationConfig) && fields.generationConfig) });
  const isRemoved = "generationConfig" in fields && !isObject(fields.generationConfig);
  const own = isRemoved ? "generationConfig" : OWN_FIELDS.find((name) => names.includes(name));
  if (own) throw new InputError(`toolgap sets "${own}" itself`, "leave it out of the extra fields");
  return fields;
}
