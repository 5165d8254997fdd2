// How a conversation appears in Kaggle's own record of a chat, which holds only text and the results of calls.

import type { Generation, SavedTurn } from "#types/verdict";
import { turnOf } from "../runner/apis/history.js";
import type { ChatPrompt, Conversation, ToolCall, Turn } from "../scorer/core/index.js";
import { turnAfter } from "../scorer/episodes/index.js";
import { callsText } from "../scorer/records/index.js";

export interface Line {
  /** `context` is Kaggle's word for a tool's result. */
  role: "system" | "user" | "assistant" | "context";
  text: string;
  /** Kaggle records a call only as part of its result. */
  call?: ToolCall;
}

export function promptLines({ messages }: ChatPrompt): Line[] {
  return messages.map(({ role, content, tool_calls }) => ({
    role: role === "tool" ? "user" : role,
    text: tool_calls ? JSON.stringify(tool_calls) : content,
  }));
}

/** Everything that follows the prompt. */
export function replyLines(generation: Generation): Line[] {
  if (generation.turns) return turnLines(playedTurns(generation.turns));
  const calls = callsText(generation);
  const texts = [generation.reply ?? "", ...(calls ? [calls] : [])];
  return texts.map((text) => ({ role: "assistant", text }));
}

/** An episode under way. */
export function episodeLines({ system, turns }: Conversation): Line[] {
  return [{ role: "system", text: system }, ...turnLines(turns)];
}

function turnLines(turns: Turn[]): Line[] {
  return turns.flatMap((turn, at): Line[] => {
    if (turn.role !== "tool") return [{ role: turn.role, text: turn.text }];
    const previous = turns[at - 1];
    const calls = previous?.role === "assistant" ? previous.calls : [];
    return turn.results.map(({ text }, index) => ({ role: "context", text, call: calls[index] }));
  });
}

function playedTurns(saved: SavedTurn[]): Turn[] {
  return saved.flatMap(({ reply, tool_calls, results }, at) => {
    const said = turnOf({ reply: reply ?? "", tool_calls: tool_calls ?? undefined });
    const endsInSilence = at === saved.length - 1 && !results?.length;
    return endsInSilence ? [said] : [said, turnAfter(said.calls, (results ?? []).map(String))];
  });
}
