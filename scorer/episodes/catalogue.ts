// Which episodes make up each copy of each suite.

import { CLEAN_ONE_IN, LEVELS, type Level, SIZES } from "../kit/levels.js";
import { Random } from "../kit/random.js";
import type { World } from "../kit/world.js";
import { Episode, type ValidatorOf } from "./episode.js";

/** Copy 7 has the episodes of seeds 71, 72 and so on, so an id alone says which copy it is from. Copy 0 is published. */
const SEEDS_A_COPY = 10;
export const LARGEST_COPY = 999_999_999_999;
export const MOST_COPIES = 1000;
export const WORLD_NAME = /^[a-z][a-z\d_]{0,39}$/;

export function episodesOf(worlds: World[], level: Level, copy: number, validatorOf: ValidatorOf): Episode[] {
  const count = SIZES[level].episodes;
  const firstClean = new Random(`${level} ${copy}`).int(0, CLEAN_ONE_IN - 1);
  return worlds.flatMap((world, place) =>
    Array.from({ length: count }, (_, at) => {
      const isClean = (place * count + at) % CLEAN_ONE_IN === firstClean;
      return new Episode(world, level, copy * SEEDS_A_COPY + at + 1, isClean, validatorOf);
    }),
  );
}

/** A user's world has one clean episode at each of its levels. No other world in its folder has a say in which. */
export function ownEpisodesOf(world: World, copy: number, validatorOf: ValidatorOf): Episode[] {
  return LEVELS.filter((level) => (world.levels ?? [1]).includes(level)).flatMap((level) => {
    const clean = new Random(`${world.name} ${level} ${copy}`).int(0, CLEAN_ONE_IN - 1);
    return Array.from(
      { length: CLEAN_ONE_IN },
      (_, at) => new Episode(world, level, copy * SEEDS_A_COPY + at + 1, at === clean, validatorOf),
    );
  });
}

/** Undefined if the id is not of an episode's form. */
export function placeOfId(id: string): { level: Level; copy: number } | undefined {
  const [, level, seed] = /^[a-z][a-z\d_]*-([123])-([1-9]\d{0,12})$/.exec(id) ?? [];
  return level ? { level: Number(level) as Level, copy: Math.floor(Number(seed) / SEEDS_A_COPY) } : undefined;
}
