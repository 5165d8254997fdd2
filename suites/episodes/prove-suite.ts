import { InputError } from "../../scorer/core/errors.js";
import type { EpisodeEntry } from "../../scorer/episodes/suites.js";
import { type Entry, hasEpisodes, type Suite } from "../../scorer/suites/suite.js";
import { openScorer } from "../open-scorer.js";
import { episodeFaults } from "./prove-episode.js";

const MOST_FAULTS = 30;

/** Episode suites by name, and which copies of them. */
export interface Episodes {
  names: string[];
  seed: number;
  copies?: number;
}

/** The suites, once every episode of theirs is proved. */
export async function provedEpisodes({ names, seed, copies }: Episodes): Promise<Suite<EpisodeEntry>[]> {
  if (names.length === 0) return [];
  const scorer = await openScorer(undefined, seed, copies);
  const suites = names.map((name) => scorer.suite(name)).filter(hasEpisodes);
  proveEpisodes(suites.flatMap(({ entries }) => entries));
  return suites;
}

/** The build has proved only the published copy, and an unproved episode could give a wrong verdict. */
export function proveFresh(entries: Entry[]): void {
  proveEpisodes(entries.flatMap((entry) => (entry.episode && entry.suite.seed ? entry : [])));
}

export function proveEpisodes(entries: EpisodeEntry[]): void {
  const faults = entries.flatMap(({ episode }) => episodeFaults(episode));
  if (faults.length === 0) return;
  const isFresh = entries.some(({ suite }) => suite.seed);
  const fix = isFresh ? "use another --seed, and report this one" : "mend the world in tasks/episodes";
  throw new InputError(faults.slice(0, MOST_FAULTS).join("\n"), fix);
}
