import { chatPrompt } from "../../scorer/core/index.js";
import type { Playthrough } from "../../scorer/episodes/index.js";
import { estimateTokens, messageTokens } from "../tokens.js";

/** An estimate of each turn's input, which is the whole conversation so far. */
export function tokensByTurn({ conversation, turns }: Playthrough): number[] {
  let sent = estimateTokens(chatPrompt(conversation));
  return turns.map((steps) => {
    const input = sent;
    for (const { name, arguments: values, result } of steps)
      sent += messageTokens(JSON.stringify({ name, arguments: values }) + result);
    return input;
  });
}
