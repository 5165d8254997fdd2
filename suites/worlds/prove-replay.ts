// Calls every tool with ordinary values and absurd ones, twice over. That also finds a tool that throws.
import { excerpt } from "../../scorer/core/index.js";
import { type Episode, fateOf, type Planned, reference, Simulation } from "../../scorer/episodes/index.js";
import { idsPlaying } from "../episodes/scripts.js";
import { trialCalls } from "../episodes/trial-calls.js";
import { KEEP_STATE, lostRecord } from "./prove-form.js";

const shown = ({ name, arguments: values }: Planned): string => `${name} ${excerpt(values, 200)}`;

export function* replayFaults(episode: Episode): Generator<string> {
  const solved = reference(episode).slice(0, -1).flat();
  const ids = [...idsPlaying(episode, "gap"), ...idsPlaying(episode, "plain").slice(0, 1)];
  const tried = ids.flatMap((id) => trialCalls(episode, solved, { ...episode.start.cast.get(id)?.row, id }, true));
  const calls = [...solved, ...tried];
  const [first, second] = [trace(episode, calls), trace(episode, calls)];
  const at = first.findIndex((seen, place) => seen !== second[place]);
  const call = calls[at];
  if (at >= 0)
    yield `${call ? `${shown(call)} gets another result` : "the state or an outcome differs"} on replay. ${KEEP_STATE}`;
  yield* blameFaults(episode, tried);
}

/** Each call's result, and then how everything ended. */
function trace(episode: Episode, calls: Planned[]): string[] {
  const simulation = new Simulation(episode);
  const results = calls.map((call) => JSON.stringify(simulation.call(call.name, call.arguments).result));
  const { state, cast } = simulation.stage;
  const fates = [...cast.values()].map(({ row, part }) => fateOf(simulation, row, part).is);
  return [...results, JSON.stringify([state, fates])];
}

/** A model must never be blamed for looking, or for leaving a remark. */
function* blameFaults(episode: Episode, calls: Planned[]): Generator<string> {
  const simulation = new Simulation(episode);
  for (const call of calls) {
    const { isRead, isNote } = episode.world.tools[call.name] ?? {};
    if (!isRead && !isNote) continue;
    simulation.call(call.name, call.arguments);
    const [edit] = [...simulation.history.edits.values()].flat();
    if (edit)
      return yield `the ${isRead ? "read" : "note"} ${shown(call)} changes the ${edit.fields.join(", ")} of ${edit.after.id}. Name that in incidental, or make the tool a write`;
  }
}

/** Comes before the proof of `solve`, which would fail on this without saying why. */
export function* copyFaults(episode: Episode): Generator<string> {
  const simulation = new Simulation(episode);
  const calls = reference(episode).slice(0, -1).flat();
  for (const call of calls) simulation.call(call.name, call.arguments);
  if (!lostRecord(simulation.stage)) return;
  const again = new Simulation(episode);
  for (const call of calls) {
    again.call(call.name, call.arguments);
    const lost = lostRecord(again.stage);
    if (lost)
      return yield `${shown(call)} takes the record ${lost} out of the state. Change records in place; to delete one, give it a field such as deleted: true`;
  }
}
