import type { Conversation, JsonObject } from "../../scorer/core/index.js";
import type { Dialect, Request } from "../apis/api.js";

/** What the user asked for that can change a reply. */
export interface Settings {
  temperature?: number | null;
  /** Absent where the user set none. */
  max_tokens?: number;
  reasoning_effort?: string;
  extra?: JsonObject;
}

/** Room for most reasoning models to think and still answer. */
export const DEFAULT_MAX_TOKENS = 8192;

export function requestOf(model: string, conversation: Conversation, settings: Settings, dialect: Dialect): Request {
  const {
    temperature,
    max_tokens: maxTokens = DEFAULT_MAX_TOKENS,
    reasoning_effort: reasoningEffort,
    extra,
  } = settings;
  return { model, conversation, maxTokens, temperature: temperature ?? undefined, reasoningEffort, extra, dialect };
}

/** The settings as they were sent, for the record. */
export function recordedSettings(
  settings: Settings,
  { refused = [], tokenField, ...dialect }: Dialect = {},
): JsonObject {
  return {
    ...settings,
    max_tokens: settings.max_tokens ?? DEFAULT_MAX_TOKENS,
    ...(refused.includes("temperature") && { temperature: null }),
    ...(refused.length > 0 && { refused }),
    ...(Object.keys(dialect).length > 0 && { dialect }),
  };
}
