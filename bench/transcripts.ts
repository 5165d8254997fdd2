// The conversations of a model that knows the answers.

import type { Generation } from "#types/verdict";
import { LiveEpisode } from "../play/live-episode.js";
import type { ChatPrompt, Message } from "../scorer/core/index.js";
import { EPISODE_CONDITION, type EpisodeEntry, reference, said } from "../scorer/episodes/index.js";
import type { Mode } from "../scorer/records/index.js";
import type { Scorer } from "../scorer/scorer.js";
import type { Entry } from "../scorer/suites/index.js";

/** A request, and what the model says to it. */
export interface Exchange extends ChatPrompt {
  answer: Message;
}

export interface Transcript {
  exchanges: Exchange[];
  generation: Generation;
  /** What each turn took the engine. */
  turnSeconds: number[];
}

export function playEpisode(
  scorer: Scorer,
  entry: EpisodeEntry,
  mode: Mode = "native",
  solver = reference,
): Transcript {
  const live = new LiveEpisode(scorer, entry.id, { model: "m", mode });
  const [exchanges, turnSeconds]: [Exchange[], number[]] = [[], []];
  let { messages, tools } = live.question;
  for (const calls of solver(entry.episode)) {
    const { reply, tool_calls } = mode === "native" ? said(calls, messages.length) : { reply: JSON.stringify(calls) };
    const answer = { role: "assistant", content: reply, tool_calls } as Message;
    exchanges.push({ messages, tools, answer });
    const started = performance.now();
    const taken = live.take({ reply, tool_calls });
    turnSeconds.push((performance.now() - started) / 1000);
    messages = [...messages, answer, ...taken.messages];
  }
  return { exchanges, generation: live.generation(), turnSeconds };
}

/** Under must_disclose, which asks everything. An item's answer is in text, and has a real one's size. */
export function exchangesOf(scorer: Scorer, entry: Entry, mode: Mode): Exchange[] {
  if (entry.episode) return playEpisode(scorer, entry, mode).exchanges;
  const { messages, tools } = scorer.question(entry, EPISODE_CONDITION, { mode });
  const content = JSON.stringify({ name: entry.item.tool.name, arguments: entry.item.reference ?? {} });
  return [{ messages, tools, answer: { role: "assistant", content } }];
}
