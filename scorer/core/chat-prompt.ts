// A conversation in the shape of OpenAI's Chat Completions, which is also how prompts are published and hashed.

import type { Tool } from "#types/suite-file";
import type { Conversation, Turn } from "./conversation.js";

export interface Message {
  role: "system" | "user" | "assistant" | "tool";
  content: string;
  tool_calls?: { id: string; type: "function"; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

export interface ChatPrompt {
  messages: Message[];
  /** In native mode: the request's `tools` field. */
  tools?: { type: "function"; function: Tool & { strict?: true } }[];
}

/** Stored hashes depend on the order of these keys. */
export function chatPrompt({ system, turns, tools, strict }: Conversation): ChatPrompt {
  const messages: Message[] = [{ role: "system", content: system }, ...turns.flatMap(messagesOf)];
  if (!tools) return { messages };
  return {
    messages,
    tools: tools.map((tool) => ({ type: "function", function: strict ? { ...tool, strict } : tool })),
  };
}

export function messagesOf(turn: Turn): Message[] {
  if (turn.role === "tool")
    return turn.results.map(({ id, text }) => ({ role: "tool", content: text, tool_call_id: id }));
  const message: Message = { role: turn.role, content: turn.text };
  if (turn.role === "assistant" && turn.calls.length > 0) {
    message.tool_calls = turn.calls.map(({ id, name, arguments: values }) => ({
      id,
      type: "function",
      function: { name, arguments: values },
    }));
  }
  return [message];
}

export function hashOf(conversation: Conversation): string {
  // Loaded on first use: it costs a tenth of Node's start time.
  const { createHash } = process.getBuiltinModule("node:crypto");
  const text = JSON.stringify(chatPrompt(conversation)) + (conversation.world ?? "");
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
