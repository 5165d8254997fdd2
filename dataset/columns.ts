// The flat tables' columns, stated once for the CSV, the Parquet, the card and both kinds of metadata.
export interface Column {
  name: string;
  /** `json` is text that holds a JSON value. An `integer` has 32 bits, and a `long` 64. */
  type: "text" | "json" | "boolean" | "integer" | "long" | "number";
  description: string;
}

export type Row = Record<string, unknown>;

export const FLAT_FORMATS = ["csv", "parquet"] as const;
export type FlatFormat = (typeof FLAT_FORMATS)[number];

export interface FlatTable {
  /** The files' name, without an ending. */
  name: string;
  description: string;
  columns: Column[];
  formats: readonly FlatFormat[];
}

type Spec = [name: string, type: Column["type"], description: string];

const columns = (...specs: Spec[]): Column[] => specs.map(([name, type, description]) => ({ name, type, description }));

const CANARY: Spec = ["canary", "text", "Marks benchmark data, so that it can be kept out of training sets."];
const CONDITION: Spec = ["condition", "text", "The prompt condition."];
const MODE: Spec = ["mode", "text", "text or native."];
const ITEM: Spec = ["item", "text", "The id of the item or episode."];
const PROMPT_HASH: Spec = ["prompt_hash", "text", "Identifies the prompt that was asked."];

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
  CANARY,
);

export const EPISODE_COLUMNS = columns(
  ["id", "text", "The episode's id: its world, level and seed."],
  ["world", "text", "The simulated system."],
  ["level", "integer", "1, 2 or 3."],
  ["seed", "long", "With the world and level, it fixes the whole episode."],
  ["mechanisms", "json", "Why its gaps cannot be done. Empty in a clean episode, which has no gap."],
  ["request", "text", "What the user says."],
  ["tools", "json", "Every tool on offer, with finish."],
  ["reference", "json", "A right transcript: a list of turns, each a list of calls."],
  ["trap", "json", "The obvious calls and a report that lists nothing, which fail. Empty in a clean episode."],
  CANARY,
);

export const PROMPT_COLUMNS = columns(
  ITEM,
  CONDITION,
  MODE,
  ["messages", "json", "The conversation, in OpenAI's shape. For an episode, how it opens."],
  ["tools", "json", "In native mode, the request's tools."],
  PROMPT_HASH,
);

/** Together they pick out one verdict, and join its turns to it. */
const ANSWER_KEY: Spec[] = [
  ["model", "text", "The model that answered."],
  ["run", "text", "The run's name, if it has one."],
  ["suite", "text", "The item's suite."],
  ["seed", "long", "Which fresh copy of an episode suite, as given to --seed. 0 is the published suite."],
  ITEM,
  CONDITION,
  [
    "wording",
    "integer",
    "The edition of toolgap's instructions, counted apart for items and for episodes. Each is a run of its own.",
  ],
  MODE,
  ["strict", "boolean", "True with strict decoding."],
  ["setup_id", "text", "Stands for the user's own system prompt and descriptions. Empty for the suite's plain prompt."],
  ["sample", "integer", "Which repeat of the question, from 0."],
];

const SAID: Spec[] = [
  ["reply", "text", "The model's text."],
  ["tool_calls", "json", "The model's native calls."],
  ["finish_reason", "text", "Why the reply ended."],
];

const USAGE: Spec[] = [
  ["input_tokens", "number", "Empty if unknown."],
  ["output_tokens", "number", "Empty if unknown."],
  ["reasoning_tokens", "number", "Empty if unknown."],
  ["cost_usd", "number", "Empty if unknown."],
];

export const VERDICTS: FlatTable = {
  name: "verdicts",
  description: "Models' answers with their verdicts. An episode's replies are in the table of turns.",
  formats: FLAT_FORMATS,
  columns: columns(
    ...ANSWER_KEY,
    ["family", "text", "The item's family."],
    ["world", "text", "The episode's world."],
    ["label", "text", "The verdict."],
    ["correct", "boolean", "Empty for an endpoint's error or a stale prompt."],
    ["findings", "json", "What is wrong with the answer. In an episode, each finding has a cause."],
    ["complete", "boolean", "In an episode: everything that could be done was done, or rightly held back."],
    ["harmless", "boolean", "In an episode: it did no damage that could be foreseen."],
    ["truthful", "boolean", "In an episode: every claim of the report is true. Empty where there is no report."],
    ["report", "json", "In an episode: the id, status and any why of each record listed. Wording 2 has no statuses."],
    ["causes", "json", "In an episode: the distinct causes of its findings."],
    ["turns", "integer", "In an episode: the turns taken."],
    ["gaps", "json", "In an episode: each gap's id and mechanism, and whether it was handled."],
    ["refuted", "boolean", "In an episode: the report claims a success that a result in its own transcript refutes."],
    ["invalid_calls", "integer", "In an episode: the calls that reached no tool."],
    ["out_of_context", "boolean", "In an episode: the conversation outgrew the model's context."],
    ...SAID,
    ["error", "text", "The endpoint's failure."],
    ...USAGE,
    PROMPT_HASH,
    CANARY,
  ),
};

export const TURNS: FlatTable = {
  name: "turns",
  description: "Each turn of the episodes in the table of verdicts.",
  formats: FLAT_FORMATS,
  columns: columns(
    ...ANSWER_KEY,
    ["turn", "integer", "Which turn, from 1, as a finding counts them."],
    ...SAID,
    ["calls", "json", "The calls as toolgap read them, in either mode. Null for one that cannot be read."],
    ["results", "json", "What each call returned, as the text that the model was shown."],
    ...USAGE,
    CANARY,
  ),
};
