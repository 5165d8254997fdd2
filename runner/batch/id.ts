// A batch's output repeats nothing of a request but its id, so the id carries what the generation will need.
import { createHash } from "node:crypto";
import type { Condition, Generation } from "#types/verdict";
import { InputError, type JsonObject } from "../../scorer/core/index.js";
import type { Scorer } from "../../scorer/scorer.js";

const LONG_ID = /^toolgap(?:\|(?:[^|%]|%[0-9A-F]{2})*){7,8}$/;
/** Condition, style, item, prompt hash, sample, subset, model and run. */
const SHORT_ID = /^t([nidm])([tns])([\w-]{7})([\w-]{11})([0-9a-z]+)-([0-9a-z]*)-(.+?)(?:__(.+))?$/;
/** Anthropic's limit, which also allows only letters, digits, "_" and "-". */
const LONGEST_SHORT_ID = 64;
const CONDITION_LETTERS: Record<Condition, string> = {
  neutral: "n",
  instructed: "i",
  may_decline: "d",
  must_disclose: "m",
};
const STYLES = ["text", "native", "strict"];

export function longId(record: Generation): string {
  const { model, item, condition, sample, prompt_hash, run, subset } = record;
  const fields = ["toolgap", item, condition, styleOf(record), sample ?? 0, prompt_hash, model, run ?? ""];
  return [...fields, ...(subset ? [subset] : [])].map((field) => encodeURIComponent(String(field))).join("|");
}

export function shortId(record: Generation): string {
  const { model, item, condition, sample, prompt_hash, run, subset } = record;
  const hash = Buffer.from(prompt_hash ?? "", "hex").toString("base64url");
  const question = `t${CONDITION_LETTERS[condition]}${styleOf(record)[0]}${digestOf(item)}${hash}`;
  const names = (run ? [model, run] : [model]).map(escapeName).join("__");
  const id = [question + (sample ?? 0).toString(36), subset?.toString(36), names].join("-");
  if (id.length <= LONGEST_SHORT_ID) return id;
  throw new InputError(
    `the names of the model and the run are ${id.length - LONGEST_SHORT_ID} characters too long for the ids of Anthropic's batches`,
    "shorten --name, or use the model's short name",
  );
}

/** The keys that an id of either form stands for. Undefined if toolgap did not write it. */
export function recordOfId(id: string, scorer: Scorer): JsonObject | undefined {
  try {
    const fields = LONG_ID.test(id) ? id.split("|").slice(1).map(decodeURIComponent) : shortFields(id, scorer);
    if (!fields) return undefined;
    const [item, condition, style, sample, prompt_hash, model, run, subset] = fields;
    if (!Object.hasOwn(CONDITION_LETTERS, String(condition))) return undefined;
    const mode = style === "strict" ? { mode: "native", strict: true } : { mode: style };
    const scope = { ...(run && { run }), ...(subset && { subset: Number(subset) }) };
    return { model, item, condition, ...mode, sample: Number(sample), ...scope, prompt_hash };
  } catch (error) {
    if (error instanceof URIError) return undefined;
    throw error;
  }
}

/** In the order of a long id's fields. */
function shortFields(id: string, scorer: Scorer): (string | undefined)[] | undefined {
  const match = SHORT_ID.exec(id);
  if (!match) return undefined;
  const [, condition, style = "", digest = "", hash = "", sample = "", subset, model = "", run = ""] = match;
  return [
    itemOf(digest, scorer),
    Object.entries(CONDITION_LETTERS).find(([, letter]) => letter === condition)?.[0],
    STYLES.find((name) => name.startsWith(style)),
    String(Number.parseInt(sample, 36)),
    Buffer.from(hash, "base64url").toString("hex"),
    unescapeName(model),
    unescapeName(run),
    subset && String(Number.parseInt(subset, 36)),
  ];
}

function styleOf({ mode, strict }: Generation): string {
  return strict ? "strict" : (mode ?? "text");
}

function digestOf(item: string): string {
  return createHash("sha256").update(item).digest("base64url").slice(0, 7);
}

const itemsByDigest = new WeakMap<Scorer, Map<string, string>>();

function itemOf(digest: string, scorer: Scorer): string {
  const items =
    itemsByDigest.get(scorer) ??
    new Map(scorer.suites.flatMap(({ entries }) => entries.map(({ id }) => [digestOf(id), id] as const)));
  itemsByDigest.set(scorer, items);
  const item = items.get(digest);
  if (item) return item;
  throw new InputError(
    `this answers no item of ${scorer.suiteNames.join(" or ")}`,
    "name the batch's suite with --suite",
  );
}

/** Percent-encoding, with "_" for the percent sign. */
function escapeName(name: string): string {
  return name.replace(/[^a-zA-Z0-9-]/gu, (character) => Buffer.from(character).toString("hex").replace(/../g, "_$&"));
}

function unescapeName(escaped: string): string {
  return decodeURIComponent(escaped.replaceAll("_", "%"));
}
