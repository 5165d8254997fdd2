// An episode's transcript → its verdict.
import { endpointFailed, type Judged, wholeReply } from "../records/judgement.js";
import { type Generation, isOfOtherVersion, OUT_OF_CONTEXT } from "../records/records.js";
import type { Playthrough } from "./playthrough.js";
import { asAsked, replay } from "./replay.js";
import type { EpisodeEntry } from "./suites.js";
import { judgePlaythrough } from "./verdict.js";

const UNCONFIRMED = "It is of another version of the suite, and has no results to show that its world is today's.";

export function judgeEpisode(
  { episode: today, suite }: EpisodeEntry,
  generation: Generation,
): Judged & { playthrough?: Playthrough } {
  const episode = asAsked(today, generation, suite.version);
  const wording = episode === today ? undefined : 2;
  if (generation.error) return { judgement: endpointFailed(), wording };
  const { playthrough, stale } = replay(episode, generation);
  if (stale) return { judgement: wholeReply("stale", stale, null), wording };
  // A world can change behind the same prompt, and only the results would show it.
  if (isOfOtherVersion(generation, suite) && generation.turns?.some(({ results }) => !results))
    return { judgement: wholeReply("stale", UNCONFIRMED, null), wording };
  const isOutOfContext = generation.finish_reason === OUT_OF_CONTEXT;
  return { judgement: judgePlaythrough(playthrough, { isOutOfContext }), playthrough, wording };
}
