// Whose failure it is when an episode's conversation does not fit the context.

import type { Generation } from "#types/verdict";
import { chatPrompt, sum } from "../scorer/core/index.js";
import { play, reference } from "../scorer/episodes/index.js";
import { callsText, OUT_OF_CONTEXT } from "../scorer/records/index.js";
import { tokensByTurn } from "../suites/episodes/tokens.js";
import { estimateTokens, messageTokens } from "../suites/tokens.js";
import type { Transcript } from "./transcript.js";

/** A conversation this many times as long as the reference's has grown far past what the job needs. */
const ALLOWANCE = 3;

/** The model's, if it has outgrown the job. Otherwise an error that says how many tokens to serve. */
export function overflowOf(transcript: Transcript): Pick<Generation, "finish_reason"> & { error?: string } {
  const { episode, playthrough } = transcript;
  const allowed = ALLOWANCE * Math.max(...tokensByTurn(play(episode, reference(episode))));
  const texts = (transcript.generation().turns ?? []).map(
    (turn) => (turn.reply ?? "") + callsText(turn) + (turn.results ?? []).join(""),
  );
  const used = estimateTokens(chatPrompt(playthrough.conversation)) + sum(texts.map(messageTokens));
  return used > allowed ? { finish_reason: OUT_OF_CONTEXT } : { error: tooSmall(allowed) };
}

export function tooSmall(tokens: number): string {
  const rounded = Math.ceil(tokens / 1024) * 1024;
  return `The endpoint's context is too small or too full: serve ${rounded} tokens for each request, and room for a reply.`;
}
