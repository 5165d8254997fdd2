import type { Generation, Judgement, Label } from "#types/verdict";
import verdictSchema from "../schemas/verdict.schema.json" with { type: "json" };
import type { Entry } from "./suite.js";

export type { Condition, Finding, Generation, Judgement, Label, Usage, Verdict } from "#types/verdict";
export type Mode = NonNullable<Generation["mode"]>;

/** In order of precedence. */
export const LABELS = verdictSchema.definitions.Label.enum as Label[];
export const MODES: Mode[] = ["text", "native"];

export interface Scored {
  entry: Entry;
  generation: Generation;
  judgement: Judgement;
}

/** A generation's native calls as text, or empty if it has none. */
export function callsText({ tool_calls }: Generation): string {
  return tool_calls?.length ? JSON.stringify(tool_calls) : "";
}
