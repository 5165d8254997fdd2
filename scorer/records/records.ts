import type { Generation, Label, Usage } from "#types/verdict";
import verdictSchema from "../../schemas/verdict.schema.json" with { type: "json" };
import { InputError } from "../core/errors.js";
import { excerpt } from "../core/json.js";
import type { Mode } from "./run-key.js";

export type {
  Cause,
  Condition,
  Finding,
  Generation,
  Judgement,
  Label,
  Mechanism,
  SavedTurn,
  Usage,
  Verdict,
} from "#types/verdict";
export type { Mode };

/** In order of precedence. */
export const LABELS = verdictSchema.definitions.Label.enum as Label[];
export const MODES: Mode[] = ["text", "native"];

export function requireMode(name: unknown): Mode {
  const known = MODES.find((mode) => mode === name);
  if (!known) throw new InputError(`there is no mode ${excerpt(name)}`, `use ${MODES.join(" or ")}`);
  return known;
}

type WithoutNulls<Shape> = { [Key in keyof Shape]: Exclude<Shape[Key], null> };

/** A generation with no null among its keys, and its defaults filled in. */
export interface NormalGeneration extends WithoutNulls<Generation> {
  reply: string;
  tool_calls: unknown[];
  sample: number;
  mode: Mode;
  strict: boolean;
  usage?: WithoutNulls<NonNullable<Usage>>;
}

/** A generation's native calls as text, or empty if it has none. */
export function callsText({ tool_calls }: Pick<Generation, "tool_calls">): string {
  return tool_calls?.length ? JSON.stringify(tool_calls) : "";
}

/** A record that names no version is taken to be of today's. */
export function isOfOtherVersion({ suite_version }: Generation, { version }: { version: number }): boolean {
  return (suite_version ?? version) !== version;
}

/** The finish_reason of a conversation that has outgrown the model's context. */
export const OUT_OF_CONTEXT = "context_length";

/** Whether the reply, or any turn of an episode, ended at the cap on output tokens. */
export function isCutOff({ finish_reason, turns }: Pick<Generation, "finish_reason" | "turns">): boolean {
  return turns?.some(isCutOff) || /^(?:length|max_(?:output_)?tokens)$/i.test(finish_reason ?? "");
}
