// What a model is shown and what it has said, in no provider's format.
import type { Tool } from "#types/suite-file";

export interface ToolCall {
  id: string;
  name: string;
  /** As the model wrote them, which may not be JSON. */
  arguments: string;
}

export interface ToolResult {
  /** The id and name of the call that it answers. */
  id: string;
  name: string;
  text: string;
}

/** A reply in its provider's own form, with the signatures and reasoning that must go back unchanged. */
export interface Opaque {
  api: string;
  content: unknown;
}

export type Turn =
  | { role: "user"; text: string }
  /** One without `opaque` is scripted: no provider wrote it. */
  | { role: "assistant"; text: string; calls: ToolCall[]; opaque?: Opaque }
  | { role: "tool"; results: ToolResult[] };

export interface Conversation {
  system: string;
  turns: Turn[];
  /** In native mode. In text mode the tools are part of `system`. */
  tools?: Tool[];
  /** The tools' schemas are in the form for strict decoding, which is to be asked for. */
  strict?: boolean;
  /** The hash of a user's world. It is never sent, but it is part of the prompt's hash, so that an edit is noticed. */
  world?: string;
}
