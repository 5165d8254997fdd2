// A user's worlds get the built-in ones' proofs, and also those that our types and tests make needless for ours.
import { InputError } from "../../scorer/core/index.js";
import { type Episode, WorldFault } from "../../scorer/episodes/index.js";
import { episodeFaults } from "../episodes/prove-episode.js";
import { writeFaults } from "../episodes/prove-writes.js";
import { formFaults } from "./prove-form.js";
import { copyFaults, replayFaults } from "./prove-replay.js";

const MOST_FAULTS = 10;

/** Throws at the first world that has faults. */
export function proveWorlds(episodes: Episode[]): void {
  const byWorld = new Map(episodes.map(({ world }) => [world, [] as Episode[]]));
  for (const episode of episodes) byWorld.get(episode.world)?.push(episode);
  for (const [world, own] of byWorld) {
    const tried = new Set<string>();
    // Each proof takes the one before it for granted.
    const proofs = [
      () => own.flatMap((each) => named(each, formFaults)),
      () => withNewTwists(own).flatMap((each) => named(each, replayFaults)),
      () => withNewTwists(own).flatMap((each) => named(each, copyFaults)),
      () => own.flatMap((each) => naming(each, () => episodeFaults(each))),
      () => withNewTwists(own).flatMap((each) => naming(each, () => writeFaults([each], tried))),
    ];
    for (const prove of proofs) {
      // Most faults come again on every seed.
      const faults = new Map(
        prove()
          .toReversed()
          .map((fault) => [fault.replace(/\d+/g, ""), fault]),
      );
      if (faults.size === 0) continue;
      const lines = [...faults.values()].sort().slice(0, MOST_FAULTS);
      throw new InputError(
        [`the world ${world.name} is not proved`, ...lines].join("\n"),
        "change what each line says; an episode's id is its world, level and seed",
        { file: world.source?.file as string },
      );
    }
  }
}

/** The slow proofs depend on the kinds of record that an episode has, and little on its seed. */
function withNewTwists(episodes: Episode[]): Episode[] {
  const seen = new Set<string>();
  return episodes.filter(({ level, start }) => {
    const known = seen.size;
    for (const { row, part } of start.cast.values())
      seen.add(
        `${level} ${part.role} ${"mechanism" in part && part.mechanism} ${"why" in part ? part.why : Object.keys(row)}`,
      );
    return seen.size > known;
  });
}

function named(episode: Episode, prove: (episode: Episode) => Iterable<string>): string[] {
  return naming(episode, () => [...prove(episode)].map((fault) => `${episode.id}: ${fault}`));
}

/** Says in which episode a world failed. */
function naming(episode: Episode, prove: () => string[]): string[] {
  try {
    return prove();
  } catch (error) {
    throw error instanceof WorldFault ? error.in(episode.id) : error;
  }
}
