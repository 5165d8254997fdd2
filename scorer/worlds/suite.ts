// A folder of a user's worlds, as one suite in any copy.

import type { SuiteFacts } from "../core/suite.js";
import { ownEpisodesOf } from "../episodes/catalogue.js";
import type { ValidatorOf } from "../episodes/episode.js";
import {
  type EpisodeLoader,
  type EpisodeSuite,
  episodeSuite,
  inflating,
  type StoredWorlds,
  storedValidators,
} from "../episodes/suites.js";
import type { World } from "../kit/world.js";
import { guarded } from "./guard.js";
import { defaultExport, type Modules, pathsFrom } from "./modules.js";

/** All that is read from the folder. */
export interface PackedWorlds {
  facts: SuiteFacts;
  modules: Modules;
  /** The hash of each world, by its path. */
  hashes: Record<string, string>;
}

/** `nameOf` gives a path as messages are to show it. */
export function unpackWorlds({ modules, hashes }: PackedWorlds, nameOf = (path: string) => path): World[] {
  return Object.entries(hashes).map(([path, hash]) => {
    const world = defaultExport(path, modules, nameOf) as World;
    return guarded({ ...world, source: { file: nameOf(path), hash } }, pathsFrom(path, modules).map(nameOf));
  });
}

export function ownSuite(
  { facts }: PackedWorlds,
  worlds: World[],
  validatorOf: ValidatorOf,
  seed: number,
): EpisodeSuite {
  const episodes = worlds.flatMap((world) => ownEpisodesOf(world, seed, validatorOf));
  return episodeSuite(facts, episodes, seed);
}

/** The folder as a bundle holds it. */
export type StoredFolder = PackedWorlds & Pick<StoredWorlds, "validators">;

export function storedFolderLoader(deflated: () => Uint8Array): EpisodeLoader {
  const open = inflating<StoredFolder>(deflated);
  const validatorOf = storedValidators(open);
  let worlds: World[] | undefined;
  return (seed) => {
    worlds ??= unpackWorlds(open());
    return ownSuite(open(), worlds, validatorOf, seed);
  };
}
