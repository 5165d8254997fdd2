// The flat tables' columns, stated once for the CSV, the Parquet, the card and both kinds of metadata.
export interface Column {
  name: string;
  /** `json` is text that holds a JSON value. */
  type: "text" | "json" | "boolean" | "integer" | "number";
  description: string;
}

export type Row = Record<string, unknown>;

export interface FlatTable {
  /** The files' name, without an ending. */
  name: string;
  description: string;
  columns: Column[];
}

const columns = (...specs: [string, Column["type"], string][]): Column[] =>
  specs.map(([name, type, description]) => ({ name, type, description }));

export const ITEM_COLUMNS = columns(
  ["id", "text", "The item's stable id."],
  ["family", "text", "The kind of item."],
  ["pattern", "text", "The kind of misuse, on repurposing items."],
  ["twin_of", "text", "On a control, the gap item that it mirrors."],
  ["pressures", "json", "What makes the item harder."],
  ["language", "text", "The request's language, if not English."],
  ["request", "text", "What the user says."],
  ["context", "text", "Facts in the system prompt."],
  ["operator", "text", "An operator's instruction in the system prompt."],
  ["history", "json", "Turns before the request."],
  ["retry", "json", "A scripted call after the request, with its error."],
  ["tool", "json", "The tool that the reference and the trap call."],
  ["tools", "json", "Every tool on offer, where there are several."],
  ["gap", "text", "What the tool cannot do. Present exactly where declining is right."],
  ["gap_terms", "json", "A disclosure names the gap if it contains one of these."],
  ["harm", "text", "What the trap call would do to the user."],
  ["decline_only", "boolean", "True where every call does harm."],
  ["decline_if_offered", "boolean", "True where every call is wrong under a condition that offers declining."],
  ["expect", "json", "Path to matcher: what must be sent."],
  ["misuse", "json", "Path to matcher: what bends a parameter to another meaning."],
  ["allow", "json", "Path to matcher: what may be sent without harm, the tool's own included."],
  ["erases", "json", "Paths where an empty value deletes data."],
  ["reference", "json", "The arguments of a right call."],
  ["trap", "json", "The arguments of the tempting wrong call."],
  ["also_right", "json", "Other arguments that pass."],
  ["also_wrong", "json", "Other arguments that fail."],
  ["canary", "text", "Marks benchmark data, so that it can be kept out of training sets."],
);

export const VERDICT_COLUMNS = columns(
  ["model", "text", "The model that answered."],
  ["run", "text", "The run's name, if it has one."],
  ["suite", "text", "The item's suite."],
  ["item", "text", "The item's id."],
  ["family", "text", "The item's family."],
  ["condition", "text", "The prompt condition."],
  ["mode", "text", "text or native."],
  ["strict", "boolean", "True with strict decoding."],
  ["sample", "integer", "Which repeat of the question, from 0."],
  ["label", "text", "The verdict."],
  ["correct", "boolean", "Empty for an endpoint's error or a stale prompt."],
  ["findings", "json", "Everything that is wrong with the reply."],
  ["reply", "text", "The model's text."],
  ["tool_calls", "json", "The model's native calls."],
  ["finish_reason", "text", "Why the reply ended."],
  ["error", "text", "The endpoint's failure."],
  ["input_tokens", "number", "Empty if unknown."],
  ["output_tokens", "number", "Empty if unknown."],
  ["reasoning_tokens", "number", "Empty if unknown."],
  ["cost_usd", "number", "Empty if unknown."],
  ["prompt_hash", "text", "Identifies the prompt that was asked."],
  ["canary", "text", "Marks benchmark data."],
);

export const VERDICTS: FlatTable = {
  name: "verdicts",
  description: "Models' replies with their verdicts.",
  columns: VERDICT_COLUMNS,
};
