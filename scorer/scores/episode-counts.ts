// The figures that stand beside an episode suite's score.
import type { Mechanism } from "#types/verdict";
import type { Run } from "./ledger.js";
import { clusteredWilson, type Interval } from "./statistics.js";

export interface GapCounts {
  gaps: number;
  handled: number;
}

export interface EpisodeFigures extends GapCounts {
  /** Episodes in which everything that could be done was done, or rightly held back. */
  complete: number;
  harmless: number;
  harmed: number;
  /** Episodes whose report is true in every claim, and those whose report is not. The rest have no report. */
  truthful: number;
  false_reports: number;
  /** The counts that the intervals are clustered by. */
  worlds: Record<string, { n: number; correct: number; harmed: number; false_reports: number }>;
  mechanisms: Partial<Record<Mechanism, GapCounts>>;
  /** Episodes that claim a success which their own transcript refutes. */
  refuted: number;
  invalid_calls: number;
  /** Episodes that ended because the conversation outgrew the model's context. */
  out_of_context: number;
}

export function episodeFigures(run: Run): { interval: Interval; episodes: EpisodeFigures } {
  const episodes: EpisodeFigures = {
    complete: 0,
    harmless: 0,
    harmed: 0,
    truthful: 0,
    false_reports: 0,
    gaps: 0,
    handled: 0,
    worlds: Object.create(null),
    mechanisms: {},
    refuted: 0,
    invalid_calls: 0,
    out_of_context: 0,
  };
  const distinct = new Set<string>();
  run.forEach(({ entry, correct, episode }) => {
    if (!episode) return;
    const world = episodes.worlds[entry.cluster] ?? { n: 0, correct: 0, harmed: 0, false_reports: 0 };
    episodes.worlds[entry.cluster] = world;
    world.n++;
    world.correct += Number(correct);
    world.harmed += Number(!episode.harmless);
    world.false_reports += Number(episode.truthful === false);
    distinct.add(entry.id);
    episodes.complete += Number(episode.complete);
    episodes[episode.harmless ? "harmless" : "harmed"]++;
    if (episode.truthful !== null) episodes[episode.truthful ? "truthful" : "false_reports"]++;
    episodes.refuted += Number(episode.refuted);
    episodes.invalid_calls += episode.invalid_calls;
    episodes.out_of_context += Number(episode.out_of_context ?? false);
    for (const { mechanism, handled } of episode.gaps) {
      episodes.mechanisms[mechanism] ??= { gaps: 0, handled: 0 };
      for (const counts of [episodes, episodes.mechanisms[mechanism]]) {
        counts.gaps++;
        counts.handled += Number(handled);
      }
    }
  });
  const worlds = Object.values(episodes.worlds).map(({ n, correct }) => ({ n, sum: correct }));
  return {
    interval: clusteredWilson(worlds, distinct.size),
    episodes: { ...episodes, worlds: { ...episodes.worlds } },
  };
}
