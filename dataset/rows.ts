import type { Scored } from "../scorer/records.js";
import type { ItemEntry } from "../scorer/suite.js";
import { ITEM_COLUMNS, type Row } from "./columns.js";

/** An item as the JSONL has it, with its keys in the columns' order. */
export function itemRow({ item, suite }: ItemEntry): Row {
  const row: Row = { ...item, tools: item.tools.length > 1 ? item.tools : undefined, canary: suite.canary };
  return Object.fromEntries(ITEM_COLUMNS.flatMap(({ name }) => (row[name] === undefined ? [] : [[name, row[name]]])));
}

/** Written out key by key: spreading the record's own keys makes a large table several times slower. */
export function verdictRow({ entry: { id, family, suite }, stored, generation, judgement }: Scored): Row {
  const { usage, error } = generation;
  return {
    model: generation.model,
    run: generation.run,
    suite: suite.name,
    item: id,
    family,
    condition: generation.condition,
    mode: generation.mode ?? "text",
    strict: generation.strict ?? false,
    sample: generation.sample ?? 0,
    label: judgement.label,
    correct: judgement.correct,
    findings: judgement.findings,
    reply: stored.reply,
    tool_calls: stored.tool_calls,
    finish_reason: generation.finish_reason,
    error: typeof error === "object" && error ? JSON.stringify(error) : error,
    input_tokens: usage?.input_tokens,
    output_tokens: usage?.output_tokens,
    reasoning_tokens: usage?.reasoning_tokens,
    cost_usd: usage?.cost_usd,
    prompt_hash: generation.prompt_hash,
    canary: suite.canary,
  };
}
