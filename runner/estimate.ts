import type { ChatPrompt } from "../scorer/core/chat-prompt.js";

const BYTES_PER_TOKEN = 4;
const TOKENS_PER_MESSAGE = 4;

export function estimateTokens({ messages, tools }: ChatPrompt): number {
  const texts = messages.map(({ content, tool_calls }) => content + (tool_calls ? JSON.stringify(tool_calls) : ""));
  const bytes = Buffer.byteLength(texts.join("") + (tools ? JSON.stringify(tools) : ""));
  return Math.ceil(bytes / BYTES_PER_TOKEN) + TOKENS_PER_MESSAGE * messages.length;
}
