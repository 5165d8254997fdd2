// Notices a server that drops the start of a long conversation and answers all the same.
import { type Conversation, chatPrompt, type Turn } from "../../scorer/core/index.js";
import { estimateTokens } from "../../suites/tokens.js";
import type { AskedReply } from "../store/progress.js";

/** Of our estimate. Tokenizers and templates differ, so only a count under this share is surely of less than was sent. */
const LEAST_SHARE = 0.75;
/** No server has a smaller context, so a smaller count has some other cause. */
const LEAST_CONTEXT = 2000;

/** Why the reply is not to the whole conversation, if its count of input tokens shows that. */
export function truncationOf({ asked }: AskedReply, earlier: AskedReply[], sent: Conversation): string | undefined {
  const { input, cached = 0, dialect } = asked;
  if (!input) return undefined;
  // Ollama, which is known to truncate.
  const isSuspect = dialect.repeatsRules;
  // Some templates drop the model's thinking, and some servers count cached input apart.
  const isShort = (): boolean => input + cached < LEAST_SHARE * tokensOf({ ...sent, turns: sent.turns.map(unspoken) });
  const before = earlier.findLast((turn) => turn.asked.input)?.asked.input;
  if (!before) {
    const isCut = isSuspect && input >= LEAST_CONTEXT && isShort();
    return isCut ? `The endpoint read only ${input} tokens of a prompt of about ${tokensOf(sent)}.` : undefined;
  }
  // A figure that never changes is no count.
  if (input === earlier[0]?.asked.input) return undefined;
  const last = sent.turns.slice(-1);
  // After calls, a user's turn makes some templates drop all the thinking before it.
  const dropsThinking = last[0]?.role === "user" && sent.turns.some(({ role }) => role === "tool");
  const hasStalled = input - before < tokensOf({ system: "", turns: last }) / 3;
  if (!hasStalled || !((isSuspect && !dropsThinking) || isShort())) return undefined;
  return `The endpoint drops part of the conversation, which grew while its input went from ${before} to ${input} tokens.`;
}

function tokensOf(conversation: Conversation): number {
  return estimateTokens(chatPrompt(conversation));
}

function unspoken(turn: Turn): Turn {
  return turn.role === "assistant" ? { ...turn, text: "" } : turn;
}
