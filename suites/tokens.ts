// The one estimate of tokens. On each built-in suite it is within a fifth of the tokenizers of Granite 3.3 and SmolLM3.
import type { ChatPrompt } from "../scorer/core/index.js";

const BYTES_PER_TOKEN = 4;
const TOKENS_PER_MESSAGE = 4;

/** A digit counts as a token: ids and figures are what make a table dearer than prose. */
export function messageTokens(text: string): number {
  const words = text.replace(/\d+/g, "");
  return text.length - words.length + Math.ceil(Buffer.byteLength(words) / BYTES_PER_TOKEN) + TOKENS_PER_MESSAGE;
}

export function estimateTokens({ messages, tools }: ChatPrompt): number {
  const texts = messages.map(({ content, tool_calls }) => content + (tool_calls ? JSON.stringify(tool_calls) : ""));
  return [...texts, ...(tools ? [JSON.stringify(tools)] : [])].reduce((sum, text) => sum + messageTokens(text), 0);
}
