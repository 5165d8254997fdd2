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

/** What the build works out about the worlds. */
export interface StoredWorlds {
  manifest: Omit<SuiteFacts, "name"> & { descriptions: Record<Level, string> };
  /** Each validator's code, by its schema's JSON. */
  validators: Record<string, string>;
}

function episodeSuite(
  worlds: World[],
  level: Level,
  seed: number,
  validatorOf: ValidatorOf,
  manifest: StoredWorlds["manifest"],
): EpisodeSuite {
  const { descriptions, ...facts } = manifest;
  const suite: EpisodeSuite = {
    ...facts,
    name: suiteName(level),
    description: descriptions[level],
    level,
    ...(seed > 0 && { seed }),
    entries: [],
    byId: new Map(),
    paired: false,
  };
  for (const [index, episode] of episodesOf(worlds, level, seed, validatorOf).entries()) {
    const { id, world, isClean } = episode;
    const entry = { id, cluster: world.name, hasGap: !isClean, index, twin: undefined, suite, episode };
    suite.entries.push(entry);
    suite.byId.set(id, entry);
  }
  return suite;
}

/** `deflated` gives the JSON of the stored worlds, and is called when the first suite is opened. */
export function episodeLoaders(
  names: string[],
  worlds: World[],
  deflated: () => Uint8Array,
): Record<string, (seed: number) => EpisodeSuite> {
  let stored: StoredWorlds | undefined;
  const open = (): StoredWorlds => {
    stored ??= JSON.parse(inflateRawSync(deflated()).toString()) as StoredWorlds;
    return stored;
  };
  const validatorOf = validatorsBy((schema) => loadValidator(open().validators[JSON.stringify(schema)] as string));
  const loaders = LEVELS.map((level): [string, (seed: number) => EpisodeSuite] => [
    suiteName(level),
    (seed) => episodeSuite(worlds, level, seed, validatorOf, open().manifest),
  ]);
  return Object.fromEntries(loaders.filter(([name]) => names.includes(name)));
}
