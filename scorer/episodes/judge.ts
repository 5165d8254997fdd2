// The way in for a stored episode: it is set aside as an error or stale, or else replayed for its verdict.
import { endpointFailed, type Judged, wholeReply } from "../records/judgement.js";
import { type Generation, isOfOtherVersion, OUT_OF_CONTEXT } from "../records/records.js";
import type { Playthrough } from "./playthrough.js";
import { asAsked, replay } from "./replay.js";
import type { EpisodeEntry } from "./suites.js";
import { judgePlaythrough } from "./verdict.js";
import { isWorldFailure, WorldFault } from "./world-fault.js";

const AGENT_FAILED = "The agent or its connection failed, so the episode is not scored.";
const UNCONFIRMED = "It is of another version of the suite, and has no results to show that its world is today's.";

type JudgedEpisode = Judged & { playthrough?: Playthrough };

export function judgeEpisode(entry: EpisodeEntry, generation: Generation): JudgedEpisode {
  try {
    return judgeReplay(entry, generation);
  } catch (error) {
    if (!(error instanceof WorldFault)) throw error;
    return { judgement: wholeReply("error", error.in(entry.id).asError, null) };
  }
}

function judgeReplay({ episode: today, suite }: EpisodeEntry, generation: Generation): JudgedEpisode {
  const episode = asAsked(today, generation, suite.version);
  const wording = episode === today ? undefined : 2;
  if (isWorldFailure(generation.error)) return { judgement: wholeReply("error", generation.error, null) };
  if (generation.error)
    return { judgement: generation.max_calls ? wholeReply("error", AGENT_FAILED, null) : endpointFailed(), wording };
  const { playthrough, stale } = replay(episode, generation);
  if (stale) return { judgement: wholeReply("stale", stale, null), wording };
  // A world can change behind the same prompt, and only the results would show it.
  if (isOfOtherVersion(generation, suite) && generation.turns?.some(({ results }) => !results))
    return { judgement: wholeReply("stale", UNCONFIRMED, null), wording };
  const isOutOfContext = generation.finish_reason === OUT_OF_CONTEXT;
  return { judgement: judgePlaythrough(playthrough, { isOutOfContext }), playthrough, wording };
}
