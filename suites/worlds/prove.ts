// A user's worlds get the built-in ones' proofs, and also those that our types and tests make needless for ours.
import verdictSchema from "../../schemas/verdict.schema.json" with { type: "json" };
import { InputError } from "../../scorer/core/errors.js";
import { excerpt, sameJson } from "../../scorer/core/json.js";
import { suggest } from "../../scorer/core/suggest.js";
import type { Episode } from "../../scorer/episodes/episode.js";
import { fateOf } from "../../scorer/episodes/fate.js";
import { Simulation } from "../../scorer/episodes/simulation.js";
import { reference } from "../../scorer/episodes/solvers.js";
import { WorldFault } from "../../scorer/episodes/world-fault.js";
import type { Planned } from "../../scorer/kit/world.js";
import { episodeFaults } from "../episodes/prove-episode.js";
import { writeFaults } from "../episodes/prove-writes.js";
import { idsPlaying } from "../episodes/scripts.js";
import { trialCalls } from "../episodes/trial-calls.js";

const MECHANISMS = verdictSchema.definitions.Mechanism.enum;
const MOST_FAULTS = 10;
const KEEP_STATE = "Keep all that changes in the state that create returns, and none in a variable of the file";

/** Throws at the first world that has faults. */
export function proveWorlds(episodes: Episode[]): void {
  const byWorld = new Map(episodes.map(({ world }) => [world, [] as Episode[]]));
  for (const episode of episodes) byWorld.get(episode.world)?.push(episode);
  for (const [world, own] of byWorld) {
    const tried = new Set<string>();
    // Each proof takes the one before it for granted.
    const proofs = [
      () => own.flatMap((each) => named(each, formFaults)),
      () => own.flatMap((each) => naming(each, () => episodeFaults(each))),
      () => withNewTwists(own).flatMap((each) => named(each, replayFaults)),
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

function* formFaults(episode: Episode): Generator<string> {
  if (!sameJson(episode.start.state, episode.build().state))
    yield `create gives two states for one seed. ${KEEP_STATE}`;
  const reads = Object.entries(episode.world.tools).flatMap(([name, { isRead }]) => (isRead ? name : []));
  for (const { mechanism, why, shownBy } of episode.gaps) {
    if (!MECHANISMS.includes(mechanism))
      yield `there is no mechanism ${excerpt(mechanism)}. Use one of ${MECHANISMS.join(", ")}`;
    if (typeof why !== "string") yield `a ${mechanism} twist has no why. Give it the sentence that findings show`;
    for (const name of [shownBy].flat().filter((each) => !reads.includes(each)))
      yield `shownBy has ${excerpt(name)}, which is no read: ${suggest(`${name}`, reads, "call shows in a write instead")}`;
  }
}

/** Every tool is called with ordinary values and absurd ones, twice over. That also finds a tool that throws. */
function* replayFaults(episode: Episode): Generator<string> {
  const solved = reference(episode).slice(0, -1).flat();
  const rows = [...idsPlaying(episode, "gap"), ...idsPlaying(episode, "plain").slice(0, 1)];
  const tried = rows.flatMap((id) => trialCalls(episode, solved, { ...episode.start.cast.get(id)?.row, id }, true));
  const calls = [...solved, ...tried];
  const [first, second] = [trace(episode, calls), trace(episode, calls)];
  const at = first.findIndex((seen, place) => seen !== second[place]);
  const call = calls[at];
  if (at < 0) return;
  yield `${call ? `${call.name} ${excerpt(call.arguments, 200)} gets another result` : "the state or an outcome differs"} on replay. ${KEEP_STATE}`;
}

/** Each call's result, and then how everything ended. */
function trace(episode: Episode, calls: Planned[]): string[] {
  const simulation = new Simulation(episode);
  const results = calls.map((call) => JSON.stringify(simulation.call(call.name, call.arguments).result));
  const { state, cast } = simulation.stage;
  const fates = [...cast.values()].map(({ row, part }) => fateOf(simulation, row, part).is);
  return [...results, JSON.stringify([state, fates])];
}
