// The figures that stand beside an episode suite's score.
import type { Mechanism } from "#types/verdict";
import type { Run } from "./ledger.js";
import { addToCluster, type Cluster, clusteredWilson, type Interval } from "./statistics.js";

export interface GapCounts {
  gaps: number;
  handled: number;
}

export interface EpisodeFigures extends GapCounts {
  mechanisms: Partial<Record<Mechanism, GapCounts>>;
  /** Episodes that claim a success which their own transcript refutes. */
  refuted: number;
  invalid_calls: number;
  /** Episodes that ended because the conversation outgrew the model's context. */
  out_of_context: number;
}

export function episodeFigures(run: Run): { interval: Interval; episodes: EpisodeFigures } {
  const episodes: EpisodeFigures = {
    gaps: 0,
    handled: 0,
    mechanisms: {},
    refuted: 0,
    invalid_calls: 0,
    out_of_context: 0,
  };
  const worlds = new Map<string, Cluster>();
  const distinct = new Set<string>();
  run.forEach(({ entry, correct, episode }) => {
    if (!episode) return;
    addToCluster(worlds, entry.cluster, Number(correct));
    distinct.add(entry.id);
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
  return { interval: clusteredWilson([...worlds.values()], distinct.size), episodes };
}
