// The words of the prompts, as they are today and as they were. core/conditions.json holds them.
import data from "../../core/conditions.json" with { type: "json" };
import type { JsonObject } from "../../core/json.js";
import type { Condition } from "../../records/records.js";

export interface Wording {
  wording: number;
  text: Record<string, string>;
  native: Record<string, string>;
  disclosure_parameter: JsonObject;
  /** Null where the wording has no place for remarks. */
  notes_parameter: JsonObject | null;
  /** The string formats that strict schemas keep. Null keeps all. */
  strict_formats: string[] | null;
}

export interface EarlierWording extends Wording {
  /** The conditions whose sentences have changed since. */
  reworded: Condition[];
  /** For each built-in suite, its last version that was asked in this wording. */
  last_versions: Record<string, number>;
}

export const WORDING: Wording = data;

/** Newest first. Each is stored as its differences from today's. */
export const EARLIER_WORDINGS: EarlierWording[] = data.earlier.map((changes) => ({
  ...changes,
  text: { ...data.text, ...changes.text },
  native: { ...data.native, ...changes.native },
  reworded: changes.reworded as Condition[],
}));
