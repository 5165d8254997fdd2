// Options that several commands share.
import { existsSync } from "node:fs";
import { Option } from "commander";
import { DEFAULT_MAX_TOKENS } from "../runner/plan/settings.js";
import configSchema from "../schemas/run-config.schema.json" with { type: "json" };
import fileSchema from "../schemas/suite-file.schema.json" with { type: "json" };
import { CONDITIONS } from "../scorer/core/index.js";
import { LARGEST_COPY, MOST_COPIES } from "../scorer/episodes/index.js";
import { MODES } from "../scorer/records/index.js";
import { count, extraFields, numberIn, oneOf, several } from "./parsers.js";

export const FAMILIES = fileSchema.definitions.Family.enum;

const API_NAMES = configSchema.definitions.api.enum;

export const suiteOption = (otherwise: string): Option =>
  new Option(
    "--suite <name|folder>",
    `a built-in suite (classic, hard, episodes-1 to episodes-3) or a suite folder; default: ${otherwise}`,
  );

/** A folder's own name may hold a comma. */
const suitesIn = (text: string): string[] => (existsSync(text) ? [text] : several()(text));

export const suitesOption = (otherwise: string): Option =>
  new Option(
    "--suite <names|folders>",
    `built-in suites (classic, hard, episodes-1 to episodes-3) or suite folders, with commas; default: ${otherwise}`,
  ).argParser(suitesIn);

export const modeOption = (): Option =>
  new Option("--mode <mode>", "text, or native tool calling; default: text, and native for episodes").argParser(
    oneOf(MODES),
  );

export const seedOption = (): Option =>
  new Option("--seed <n>", "a fresh copy of an episode suite; 0 is the published one").argParser(
    numberIn(0, LARGEST_COPY, "whole number"),
  );

export const copiesOption = (): Option =>
  new Option("--copies <n>", "this many copies of an episode suite as one, from --seed upwards").argParser(
    count(MOST_COPIES),
  );

export const worldOption = (): Option =>
  new Option("--world <names>", "only the episodes of these worlds").argParser(several());

export const outOption = (what: string, description: string): Option => new Option(`--out <${what}>`, description);

export const formatOptions = (): Option[] => [
  new Option("--json", "print JSON").conflicts("markdown"),
  new Option("--markdown", "print Markdown tables"),
];

/** Which questions to ask, and how. */
export const planOptions = (): Option[] => [
  suitesOption("classic, or the suites of --item"),
  new Option("--condition <names>", `any of ${CONDITIONS.join(", ")}; default: all`).argParser(
    several(oneOf(CONDITIONS)),
  ),
  modeOption(),
  new Option("--strict", "strict decoding, in native mode"),
  new Option("--family <names>", "only items of these families").argParser(several(oneOf(FAMILIES))),
  new Option("--item <ids>", "only these items").argParser(several()),
  worldOption(),
  seedOption(),
  copiesOption(),
  new Option("--limit <n>", "items for each suite and condition, spread over the families").argParser(count()),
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
