// The three suites of episodes, in any copy.
import { inflateRawSync } from "node:zlib";
import { loadValidator } from "../core/schema/stored-validator.js";
import type { Placed, SuiteFacts, SuiteOf } from "../core/suite.js";
import { LEVELS, type Level, suiteName } from "../kit/levels.js";
import type { World } from "../kit/world.js";
import { episodesOf } from "./catalogue.js";
import { type Episode, type ValidatorOf, validatorsBy } from "./episode.js";

export interface EpisodeEntry extends Placed {
  item?: undefined;
  episode: Episode;
  suite: EpisodeSuite;
  twin: undefined;
}

export type EpisodeSuite = SuiteOf<EpisodeEntry>;
export type EpisodeLoader = (seed: number) => EpisodeSuite;

/** What the build works out about the worlds. */
export interface StoredWorlds {
  manifest: Omit<SuiteFacts, "name"> & { descriptions: Record<Level, string> };
  /** Each validator's code, by its schema's JSON. */
  validators: Record<string, string>;
}

export function episodeSuite(facts: SuiteFacts, episodes: Episode[], seed: number): EpisodeSuite {
  const suite: EpisodeSuite = {
    ...facts,
    level: LEVELS.findLast((level) => episodes.some((episode) => episode.level === level)),
    ...(seed > 0 && { seed }),
    entries: [],
    byId: new Map(),
    paired: false,
  };
  for (const [index, episode] of episodes.entries()) {
    const { id, world, isClean } = episode;
    const entry = { id, cluster: world.name, hasGap: !isClean, index, twin: undefined, suite, episode };
    suite.entries.push(entry);
    suite.byId.set(id, entry);
  }
  return suite;
}

/** Inflates what a bundle stores, on first use. */
export function inflating<Stored>(deflated: () => Uint8Array): () => Stored {
  let stored: Stored | undefined;
  return () => (stored ??= JSON.parse(inflateRawSync(deflated()).toString()) as Stored);
}

export const storedValidators = (open: () => Pick<StoredWorlds, "validators">): ValidatorOf =>
  validatorsBy((schema) => loadValidator(open().validators[JSON.stringify(schema)] as string));

/** `deflated` gives the JSON of the stored worlds, and is called when the first suite is opened. */
export function episodeLoaders(
  names: string[],
  worlds: World[],
  deflated: () => Uint8Array,
): Record<string, EpisodeLoader> {
  const open = inflating<StoredWorlds>(deflated);
  const validatorOf = storedValidators(open);
  const loaders = LEVELS.map((level): [string, EpisodeLoader] => {
    const name = suiteName(level);
    const load: EpisodeLoader = (seed) => {
      const { descriptions, ...facts } = open().manifest;
      const episodes = episodesOf(worlds, level, seed, validatorOf);
      return episodeSuite({ ...facts, name, description: descriptions[level] }, episodes, seed);
    };
    return [name, load];
  });
  return Object.fromEntries(loaders.filter(([name]) => names.includes(name)));
}
