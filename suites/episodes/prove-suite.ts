import { InputError } from "../../scorer/core/errors.js";
import { type EpisodeEntry, hasEpisodes, type Suite } from "../../scorer/suites/suite.js";
import { openScorer } from "../open-scorer.js";
import { episodeFaults } from "./prove-episode.js";

const MOST_FAULTS = 30;

/** Episode suites by name, and which copy of them. */
export interface Episodes {
  names: string[];
  seed: number;
}

/** The suites, once every episode of theirs is proved. */
export async function provedEpisodes({ names, seed }: Episodes): Promise<Suite<EpisodeEntry>[]> {
  if (names.length === 0) return [];
  const scorer = await openScorer(undefined, seed);
  const suites = names.map((name) => scorer.suite(name)).filter(hasEpisodes);
  proveEpisodes(suites.flatMap(({ entries }) => entries));
  return suites;
}

export function proveEpisodes(entries: EpisodeEntry[]): void {
  const faults = entries.flatMap(({ episode }) => episodeFaults(episode));
  if (faults.length === 0) return;
  const isFresh = entries.some(({ suite }) => suite.seed);
  const fix = isFresh ? "use another --seed, and report this one" : "mend the world in tasks/episodes";
  throw new InputError(faults.slice(0, MOST_FAULTS).join("\n"), fix);
}
