// How a question and its answer appear in Kaggle's own record of a chat, which holds only text.
import type { ChatPrompt } from "../scorer/chat-prompt.js";
import { callsText, type Generation } from "../scorer/records.js";

export interface Line {
  role: "system" | "user" | "assistant";
  text: string;
}

export function promptLines({ messages }: ChatPrompt): Line[] {
  return messages.map(({ role, content, tool_calls }) => ({
    role: role === "tool" ? "user" : role,
    text: tool_calls ? JSON.stringify(tool_calls) : content,
  }));
}

export function replyLines(generation: Generation): Line[] {
  const calls = callsText(generation);
  const texts = [generation.reply ?? "", ...(calls ? [calls] : [])];
  return texts.map((text) => ({ role: "assistant", text }));
}
