import type { JsonObject } from "../scorer/json.js";
import type { Question } from "../scorer/prompts.js";

/** What the user asked for that can change a reply. */
export interface Settings {
  temperature?: number | null;
  max_tokens: number;
  reasoning_effort?: string;
  extra?: JsonObject;
}

/** Room for a reasoning model to think and still answer. */
export const DEFAULT_MAX_TOKENS = 8192;

/** What one model's endpoint has turned out to accept. */
export interface Dialect {
  tokenField: "max_tokens" | "max_completion_tokens";
  refused: string[];
}

export const USUAL_DIALECT: Dialect = { tokenField: "max_tokens", refused: [] };

export function requestBody(
  model: string,
  { messages, tools }: Question,
  settings: Settings,
  dialect = USUAL_DIALECT,
): JsonObject {
  const { temperature, max_tokens, reasoning_effort, extra } = settings;
  const fields = { temperature, [dialect.tokenField]: max_tokens, reasoning_effort, ...extra, tools };
  const sent = Object.entries(fields).filter(
    ([name, value]) => value !== undefined && value !== null && !dialect.refused.includes(name),
  );
  return { model, messages, ...Object.fromEntries(sent) };
}

/** The dialect that a rejection asks for, if it asks for one. Kaggle's SDK adds `seed` by itself. */
export function adapt(sent: Dialect, rejection: string): Partial<Dialect> | undefined {
  const other = sent.tokenField === "max_tokens" ? "max_completion_tokens" : "max_tokens";
  const isAboutSize = /too (?:large|long|high|many)|exceed|context (?:length|window|size)|at most|less than/i.test(
    rejection,
  );
  const isUnknown = /unsupported|unknown|unrecogni|unexpected|extra|not (?:supported|permitted|allowed)/i.test(
    rejection,
  );
  if (!isAboutSize && (rejection.includes(other) || (isUnknown && rejection.includes(sent.tokenField))))
    return { tokenField: other };
  const refused = ["temperature", "seed"].filter(
    (name) => !sent.refused.includes(name) && new RegExp(`\\b${name}\\b`, "i").test(rejection),
  );
  return refused.length > 0 ? { refused } : undefined;
}

/** The settings as they were sent, for the record. */
export function recordedSettings(settings: Settings, { refused }: Dialect): Settings & { refused?: string[] } {
  if (refused.length === 0) return settings;
  return { ...settings, ...(refused.includes("temperature") && { temperature: null }), refused };
}
