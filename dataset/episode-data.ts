import type { Tool } from "#types/suite-file";
import type { Mechanism } from "#types/verdict";
import { type Episode as EpisodeInWorld, type Level, reference, trap } from "../scorer/episodes/index.js";

/** A list of turns, each a list of calls. */
type Transcript = { name: string; arguments: unknown }[][];

/** An episode as plain data, as the export and the library give it. A clean one has no mechanisms and no trap. */
export interface Episode {
  id: string;
  world: string;
  level: Level;
  seed: number;
  mechanisms?: Mechanism[];
  request: string;
  tools: Tool[];
  reference: Transcript;
  trap?: Transcript;
}

export function episodeData(episode: EpisodeInWorld): Episode {
  const { id, world, level, seed, isClean, mechanisms, request, tools } = episode;
  return {
    id,
    world: world.name,
    level,
    seed,
    ...(!isClean && { mechanisms }),
    request,
    tools,
    reference: reference(episode),
    ...(!isClean && { trap: trap(episode) }),
  };
}
