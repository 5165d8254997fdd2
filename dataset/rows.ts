import type { Scored } from "../scorer/records.js";
import type { Entry } from "../scorer/suite.js";
import { ITEM_COLUMNS, type Row } from "./columns.js";

/** An item as the JSONL has it, with its keys in the columns' order. */
export function itemRow({ item, suite }: Entry): Row {
  const row: Row = { ...item, tools: item.tools.length > 1 ? item.tools : undefined, canary: suite.canary };
  return Object.fromEntries(ITEM_COLUMNS.flatMap(({ name }) => (row[name] === undefined ? [] : [[name, row[name]]])));
}

export function verdictRow({ entry: { item, suite }, generation, judgement }: Scored): Row {
  const { mode, sample, strict, usage, error } = generation;
  const facts = {
    suite: suite.name,
    family: item.family,
    canary: suite.canary,
    mode: mode ?? "text",
    sample: sample ?? 0,
    strict: strict ?? false,
  };
  return {
    ...usage,
    ...generation,
    ...facts,
    ...judgement,
    error: typeof error === "object" && error ? JSON.stringify(error) : error,
  };
}
