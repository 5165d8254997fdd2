// Options that several commands share, and the parsers of option values.
import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_MAX_TOKENS } from "../runner/request.js";
import configSchema from "../schemas/run-config.schema.json" with { type: "json" };
import fileSchema from "../schemas/suite-file.schema.json" with { type: "json" };
import { InputError } from "../scorer/basics/errors.js";
import { isObject, type JsonObject } from "../scorer/basics/json.js";
import { nearest } from "../scorer/basics/suggest.js";
import { LARGEST_COPY } from "../scorer/episodes/catalogue.js";
import { MODES } from "../scorer/records/records.js";
import { CONDITIONS } from "../scorer/suites/conditions.js";

type Parser<Value> = (text: string, earlier?: Value) => Value;

export const FAMILIES = fileSchema.definitions.Family.enum;

const API_NAMES = configSchema.definitions.api.enum;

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
];

/** Commander would answer an InvalidArgumentError by printing the whole text, which may hold a key. */
function extraFields(text: string): JsonObject {
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch {
    fields = undefined;
  }
  if (!isObject(fields)) throw new InputError("--extra is not a JSON object", 'write it like {"top_p": 0.9}');
  const names = Object.keys({ ...fields, ...(isObject(fields.generationConfig) && fields.generationConfig) });
  const own = OWN_FIELDS.find((name) => names.includes(name));
  if (own) throw new InputError(`toolgap sets "${own}" itself`, "leave it out of the extra fields");
  return fields;
}

export const suiteOption = (otherwise: string): Option =>
  new Option(
    "--suite <name|folder>",
    `a built-in suite (classic, hard, episodes-1 to episodes-3) or a suite folder; default: ${otherwise}`,
  );
export const modeOption = (): Option =>
  new Option("--mode <mode>", "text, or native tool calling; default: text, and native for episodes").argParser(
    oneOf(MODES),
  );

export const seedOption = (): Option =>
  new Option("--seed <n>", "a fresh copy of an episode suite; 0 is the published one").argParser(
    numberIn(0, LARGEST_COPY, "whole number"),
  );

export const formatOptions = (): Option[] => [
  new Option("--json", "print JSON").conflicts("markdown"),
  new Option("--markdown", "print Markdown tables"),
];

/** Which questions to ask, and how. */
export const planOptions = (): Option[] => [
  suiteOption("classic, or the suites of --item"),
  new Option("--condition <names>", `any of ${CONDITIONS.join(", ")}; default: all`).argParser(
    several(oneOf(CONDITIONS)),
  ),
  new Option("--mode <mode>", "text, or native tool calling; default: text, and native for episodes").argParser(
    oneOf(MODES),
  ),
  new Option("--strict", "strict decoding, in native mode"),
  new Option("--family <names>", "only items of these families").argParser(several(oneOf(FAMILIES))),
  new Option("--item <ids>", "only these items").argParser(several()),
  seedOption(),
  new Option("--limit <n>", "items for each condition, spread over the families").argParser(count()),
  new Option("--samples <n>", "times to ask each question").argParser(count(10_000)).default(1),
  new Option("--name <name>", "a name that keeps this run apart from others of the same model"),
  new Option("--api <name>", `the wire protocol: ${API_NAMES.join(", ")}; default: chat`).argParser(oneOf(API_NAMES)),
  new Option("--temperature <t>", 'a number, or "none" to send none; default: 0, and none with --samples').argParser(
    (text) => (text === "none" ? text : numberIn(0, 2)(text)),
  ),
  new Option(
    "--max-tokens <n>",
    `cap on each reply, reasoning included; default: ${DEFAULT_MAX_TOKENS}, raised for a reply that it cuts off`,
  ).argParser(count()),
  new Option("--reasoning-effort <level>", "how hard the model thinks, such as low or high"),
  new Option("--extra <json>", "further request fields").argParser(extraFields),
];
