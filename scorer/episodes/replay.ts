// A saved transcript → the episode as it was played, by making its calls again.

import { hashOf } from "../core/chat-prompt.js";
import { InputError } from "../core/errors.js";
import { sameJson } from "../core/json.js";
import { EPISODE_CONDITION } from "../kit/levels.js";
import type { Generation } from "../records/records.js";
import type { Mode } from "../records/run-key.js";
import { withoutProxySignature } from "../reply/proxy-signature.js";
import type { Episode } from "./episode.js";
import { Playthrough, type Said } from "./playthrough.js";
import { opening } from "./prompt.js";

export interface Replay {
  playthrough: Playthrough;
  /** Why the record is of another episode than today's, if it is. */
  stale?: string;
}

const OTHER_WORLD = "The prompt_hash differs from today's: its world has been edited, or another job was asked.";
const NO_HASH = "It has no prompt_hash to show that its world is today's.";

const hashes = new WeakMap<Episode, Partial<Record<Mode, string>>>();

export function promptHash(episode: Episode, { mode: stated, max_calls }: Generation): string {
  const mode = stated ?? "text";
  if (max_calls) return hashOf(opening(episode, mode, max_calls));
  const known = hashes.get(episode) ?? {};
  hashes.set(episode, known);
  known[mode] ??= hashOf(opening(episode, mode));
  return known[mode];
}

/** The episode in the wording that a record was asked in. Its hash tells, or else its version, or else its report. */
export function asAsked(episode: Episode, generation: Generation, version: number): Episode {
  const { prompt_hash, suite_version } = generation;
  // A user's world has had no other wording.
  if (episode.world.source || prompt_hash === promptHash(episode, generation)) return episode;
  const earlier = episode.inVersion2;
  if (prompt_hash === promptHash(earlier, generation)) return earlier;
  if (typeof suite_version === "number") return suite_version < Math.min(version, 3) ? earlier : episode;
  const reportsIn = (asked: Episode): boolean => replay(asked, generation).playthrough.simulation.report !== undefined;
  return !prompt_hash && !reportsIn(episode) && reportsIn(earlier) ? earlier : episode;
}

export function replay(episode: Episode, generation: Generation): Replay {
  const { model, condition, mode, prompt_hash, turns } = generation;
  if (condition !== EPISODE_CONDITION)
    throw new InputError(
      `${episode.id} is an episode, which has no condition ${condition}`,
      `use ${EPISODE_CONDITION}`,
    );
  const playthrough = new Playthrough(episode, mode ?? "text", generation.max_calls ?? undefined);
  // Nothing else would show an edit that changed only how a record is judged.
  if (episode.world.source && prompt_hash !== promptHash(episode, generation))
    return { playthrough, stale: prompt_hash ? OTHER_WORLD : NO_HASH };
  if (prompt_hash && prompt_hash !== promptHash(episode, generation))
    return { playthrough, stale: "The prompt_hash differs from today's prompt: another job was asked." };
  for (const [at, turn] of (turns ?? []).entries()) {
    const { results } = playthrough.take(asSaidBy(model, turn, episode));
    if (turn.results && !areSame(turn.results, results))
      return { playthrough, stale: `The results of turn ${at + 1} differ from the replay: another system answered.` };
  }
  return { playthrough };
}

/** A turn without what Kaggle's proxy adds to its calls. */
export function asSaidBy(model: string, { reply, tool_calls }: Said, { tools }: Episode): Said {
  return { reply, tool_calls: tool_calls?.map((call) => withoutProxySignature(call, tools, model)) };
}

/** A result may be saved as its text, or parsed. */
function areSame(saved: unknown[], replayed: string[]): boolean {
  return (
    saved.length === replayed.length &&
    replayed.every((text, at) => saved[at] === text || sameJson(saved[at], JSON.parse(text)))
  );
}
