// Values as spreadsheets, pandas and R write them → the types that a generation has. The same for every file form.
import { InputError } from "../core/errors.js";
import { excerpt, isObject, type JsonObject } from "../core/json.js";

const NO_VALUE = /^(?:|nan|none|null|#?n\/?a|<na>)$/i;

/** Gives the value itself where there is nothing to tidy. What is still wrong is left for the schema to name. */
type Tidier = (value: unknown, name: string) => unknown;

function fromText(convert: (text: string, name: string) => unknown): Tidier {
  return (value, name) => {
    if (typeof value !== "string") return Number.isNaN(value) ? null : value;
    const text = value.trim();
    return NO_VALUE.test(text) ? null : convert(text, name);
  };
}

const text = fromText((written) => written);
const keyword = fromText((written) => written.toLowerCase().replace(/[\s-]+/g, "_"));
const number = fromText(numberOf);
const json = fromText(jsonOf);
// pandas writes a nested value as Python would. Usage holds only numbers, so its quotes can be swapped safely.
const pythonDict = fromText((written, name) =>
  jsonOf(written.replaceAll("'", '"').replace(/\b(?:None|nan)\b/g, "null"), name),
);
/** "None" may be a name or a reply, so only a number that is no number is absent. */
const verbatim: Tidier = (value) => (Number.isNaN(value) ? null : value);
const label: Tidier = (value, name) => (Number.isFinite(value) ? String(value) : verbatim(value, name));

const byKey = (tidiers: Record<string, Tidier>): Map<string, Tidier> => new Map(Object.entries(tidiers));

const USAGE = byKey({
  input_tokens: number,
  output_tokens: number,
  reasoning_tokens: number,
  cached_tokens: number,
  cost_usd: number,
});

const GENERATION = byKey({
  model: label,
  run: label,
  reply: verbatim,
  condition: keyword,
  mode: keyword,
  sample: number,
  suite_version: number,
  subset: number,
  copies: number,
  first_seed: number,
  max_calls: number,
  prompt_hash: text,
  setup_id: text,
  plain_prompt_hash: text,
  finish_reason: text,
  tool_calls: json,
  turns: json,
  error: (value, name) => (value === false || /^false$/i.test(textOf(value)) ? null : text(value, name)),
  strict(value, name) {
    const written = typeof value === "number" ? String(value) : textOf(value);
    if (/^(?:true|1(?:\.0)?)$/i.test(written)) return true;
    return /^(?:false|0(?:\.0)?)$/i.test(written) ? false : text(value, name);
  },
  usage(value, name) {
    const usage = pythonDict(value, name);
    return isObject(usage) ? tidyKeys(usage, USAGE) : usage;
  },
});

/** Never changes the record: gives a copy if any value needs tidying, and else the record itself. */
export function tidy(record: unknown): unknown {
  return isObject(record) ? tidyKeys(record, GENERATION) : record;
}

function tidyKeys(record: JsonObject, tidiers: Map<string, Tidier>): JsonObject {
  let tidied = record;
  for (const name in record) {
    const [written, tidier] = [record[name], tidiers.get(name)];
    if (!tidier || written === undefined || written === null) continue;
    const value = tidier(written, name);
    if (value !== written) tidied = { ...tidied, [name]: value };
  }
  return tidied;
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value.trim() : "";
}

function numberOf(written: string, name: string): number {
  // Only a cost has a fraction, so only there can a comma be a decimal mark. In a count, "1,234" and "1.234" are refused.
  const isExponent = /^\d(?:[.,]\d+)?e[+-]?\d+$/i.test(written);
  const isPlain = isExponent || (name === "cost_usd" ? /^(?:\d*[.,])?\d+$/ : /^\d+(?:[.,]0{1,2})?$/).test(written);
  if (!isPlain)
    throw new InputError(
      `${name} is ${excerpt(written)}, which is not a plain number`,
      "write it without units or thousands separators",
    );
  return Number(written.replace(",", "."));
}

function jsonOf(written: string, name: string): unknown {
  try {
    return JSON.parse(written);
  } catch {
    throw new InputError(`the ${name} cell is not JSON`, `write it as JSON; in pandas, df["${name}"].map(json.dumps)`);
  }
}
