import { InputError } from "../../scorer/core/index.js";
import type { EpisodeEntry } from "../../scorer/episodes/index.js";
import { hasEpisodes, type Suite } from "../../scorer/suites/index.js";
import { openScorer } from "../open-scorer.js";
import { proveWorlds } from "../worlds/prove.js";
import { episodeFaults } from "./prove-episode.js";

const MOST_FAULTS = 30;

/** Episode suites, each by its name or its folder, and which copies of them. */
export interface Episodes {
  names: string[];
  seed: number;
  copies?: number;
}

/** The suites, once every episode of theirs is proved. */
export async function provedEpisodes({ names, seed, copies }: Episodes): Promise<Suite<EpisodeEntry>[]> {
  if (names.length === 0) return [];
  const suites = (await openScorer(names, seed, copies)).suites.filter(hasEpisodes);
  proveEpisodes(suites.flatMap(({ entries }) => entries));
  return suites;
}

export function proveEpisodes(entries: EpisodeEntry[]): void {
  const episodes = entries.map(({ episode }) => episode);
  proveWorlds(episodes.filter(({ world }) => world.source));
  const faults = episodes.filter(({ world }) => !world.source).flatMap(episodeFaults);
  if (faults.length === 0) return;
  const isFresh = entries.some(({ suite }) => suite.seed);
  const fix = isFresh ? "use another --seed, and report this one" : "mend the world in tasks/episodes";
  throw new InputError(faults.slice(0, MOST_FAULTS).join("\n"), fix);
}
