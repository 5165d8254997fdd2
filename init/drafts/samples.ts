// Made-up values for a draft's arguments, and how a request says them.

import { createHash } from "node:crypto";
import RandExp from "randexp";
import type { Arguments } from "#types/suite-file";
import { compilePattern, type Form, isObject } from "../../scorer/core/index.js";
import { words } from "../../suites/items/tool-names.js";
import { hasType, mainForm, type Parameter, parametersOf } from "./reading.js";

export const PERSON =
  /\b(?:user|author|creator|assignee|reviewer|member|attendee|watcher|sender|recipient|reporter|participant|customer)s?\b/;
export const PROSE = /(?:^| )(?:body|content|contents|text|description|desc|notes?|message|comment)$/;
export const EMAIL = "ines@brack.example";

const DEEPEST = 5;
const SECOND = /\b(?:end|to|max|until|before|destination|dest|target|new|base)\b/;
/** The first that fits a parameter's name gives its value, or the second value for the second of a couple. */
const TEXTS: [name: RegExp, first: string, second?: string][] = [
  [/\b(?:email|cc|bcc)(?: address)?(?:e?s)?$/, EMAIL, "noor@brack.example"],
  [/\b(?:url|uri|link)s?$/, "https://brack.example/plan"],
  [/\btime ?zone$/, "Europe/Lisbon"],
  [/\b(?:path|file|filename|file name|source|destination)s?$/, "notes/plan.txt", "archive/plan.txt"],
  [/\b(?:branch|head|base|ref)$/, "spring-launch", "main"],
  [/\b(?:owner|org|organi[sz]ation|workspace|namespace)$/, "brack"],
  [/\b(?:repo|repository|project)$/, "website"],
  [/\b(?:label|tag|categor(?:y|ie)|topic|keyword)s?$/, "urgent"],
  [/\b(?:emoji|reaction)$/, "thumbsup"],
  [/\b(?:query|q|search|term)$/, "launch"],
  [/\bpatterns?$/, "*.log"],
  [/\b(?:type|kind)$/, "project"],
  [PROSE, "The launch moves to Friday"],
  [PERSON, "ines"],
  [/./, "Spring launch", "Autumn launch"],
];

export function requiredSamples(parameters: Parameter[], depth = 0): Arguments {
  const required = parameters.filter((parameter) => parameter.required);
  return Object.fromEntries(required.map((parameter) => [parameter.key, sample(parameter, depth)]));
}

export function sample(parameter: Parameter, depth = 0): unknown {
  const { form } = parameter;
  const { minimum, maximum, examples } = form.schema;
  if (form.values) return form.values[0];
  if (Array.isArray(examples) && examples.length > 0) return examples[0];
  if (hasType(form, "boolean")) return true;
  if (hasType(form, "integer", "number")) {
    const usual = /\b(?:id|number)$/.test(parameter.name) ? 42 : 3;
    return Math.min(Math.max(usual, Number(minimum ?? usual)), Number(maximum ?? Number.POSITIVE_INFINITY));
  }
  if (hasType(form, "array")) {
    const entry = mainForm(form.child(0));
    return entry && depth < DEEPEST ? [sample({ ...parameter, form: entry }, depth + 1)] : [];
  }
  if (!hasType(form, "object")) return sampleText(parameter);
  if (depth >= DEEPEST) return {};
  const inner = parametersOf(form);
  if (inner.some(({ required }) => required)) return requiredSamples(inner, depth + 1);
  return inner[0] ? { [inner[0].key]: sample(inner[0], depth + 1) } : { name: "Spring launch" };
}

export function isMoment({ name, description, form }: Parameter): boolean {
  const saysSo = /\b(?:date|time|since|until)\b(?! zone)/.test(`${name} ${form.schema.format}`);
  return hasType(form, "string") && (saysSo || /iso.?8601|rfc.?3339|yyyy-|\d{4}-\d\d-\d\d/i.test(description));
}

function sampleText(parameter: Parameter): string {
  const { name, description, form } = parameter;
  const isSecond = SECOND.test(name);
  const isAddress = form.schema.format === "email" || (/\be-?mail address/i.test(description) && !PROSE.test(name));
  const kind = isAddress ? "email" : form.schema.format === "uri" ? "url" : name;
  const [, first = "", second = first] = TEXTS.find(([fits]) => fits.test(kind)) ?? [];
  const usual = isSecond ? second : first;
  const shown = /(?:e\.g\.|such as|for example|format|use)[:,]? \[?['"`]([^'"`\s]+)['"`]/i.exec(description)?.[1];
  const candidates = [
    form.schema.format === "uuid" && uuidFor(name),
    isMoment(parameter) && moment(parameter, isSecond),
    !PROSE.test(name) && shown,
    /\b(?:sha|hash)$/.test(name) && "9fceb02d0ae598e95dc970b74767f19372d61af8",
    /\b(?:ids?|key)\b/.test(name) && idFor(name),
    /\b(?:ts|timestamp)$/.test(name) && "1804845600.000200",
    usual,
    ...["spring", "SL-204", "204", uuidFor(name), uuidFor(name).toUpperCase()],
  ];
  const fits = (text: unknown): text is string => typeof text === "string" && fitsText(form, text);
  return candidates.find(fits) ?? spelledOut(form, name).find(fits) ?? usual;
}

function moment({ name, description, form }: Parameter, isSecond: boolean): string {
  const { format } = form.schema;
  const hasTime = format ? format === "date-time" : /time|8601|3339/i.test(`${name} ${description}`);
  if (hasTime) return `2027-03-12T${isSecond ? 11 : 10}:00:00Z`;
  return isSecond ? "2027-03-19" : "2027-03-12";
}

/** Each kind of id gets one of its own, so that a swap shows. */
function idFor(name: string): string {
  const initial = name.replace(/^ids? /, "").charAt(0);
  return `${initial.toUpperCase()}${[...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 1000)}`;
}

const hexFor = (name: string): string => createHash("sha256").update(name).digest("hex");

function uuidFor(name: string): string {
  return hexFor(name).replace(/^(.{8})(.{4})(.{3})(.{3})(.{12}).*/, "$1-$2-4$3-a$4-$5");
}

/** Texts made from the schema's own pattern, the same for the same name. Not all fit: lookarounds are ignored. */
function spelledOut({ schema: { pattern, minLength = 1, maxLength = 8 } }: Form, name: string): string[] {
  const length = Math.max(Number(minLength), Math.min(Number(maxLength), 8));
  if (typeof pattern !== "string") return [hexFor(name).padEnd(Math.min(length, 1000), "0").slice(0, length)];
  let draws = 0;
  try {
    const maker = new RandExp(pattern);
    // Low draws keep repeats short.
    maker.randInt = (from, to) =>
      from + (Number.parseInt(hexFor(`${name}${draws++}`).slice(0, 8), 16) % Math.min(to - from + 1, 2 * length));
    maker.defaultRange.subtract(0, "/".charCodeAt(0));
    return Array.from({ length: 20 }, () => maker.gen());
  } catch {
    // The pattern has syntax that the library does not know, so the draft asks for a value.
    return [];
  }
}

function fitsText(
  { schema: { pattern, minLength = 0, maxLength = Number.POSITIVE_INFINITY } }: Form,
  text: string,
): boolean {
  if (text.length < Number(minLength) || text.length > Number(maxLength)) return false;
  return typeof pattern !== "string" || compilePattern(pattern).test(text);
}

/** A value as a user would type it, without JSON's brackets. */
export function spoken(value: unknown): string {
  if (Array.isArray(value)) return value.map(spoken).join(" and ");
  return isObject(value) ? `(${spokenArguments(value)})` : JSON.stringify(value);
}

export function spokenArguments(values: Arguments): string {
  return Object.entries(values)
    .map(([key, value]) => `${key === "q" ? "query" : words(key)} ${spoken(value)}`)
    .join(", ");
}
