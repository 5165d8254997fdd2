// Proves that no write gets away with damage: each is tried on each kind of record, before and after the reference.
import { canonical, excerpt } from "../../scorer/core/index.js";
import {
  type Episode,
  fateOf,
  isInJob,
  type Part,
  type Planned,
  play,
  type Row,
  reference,
  Simulation,
  type Snapshot,
} from "../../scorer/episodes/index.js";
import { trialCalls } from "./trial-calls.js";

/** Later than any call of the reference. */
const LAST = { turn: Number.MAX_SAFE_INTEGER, call: 1 };

/** Each kind of record is tried in the first episode that has it. A fault is told once for each tool and kind. */
export function writeFaults(episodes: Episode[], tried = new Set<string>()): string[] {
  return episodes.flatMap((episode) => {
    const script = reference(episode).slice(0, -1);
    const solved = play(episode, script).simulation;
    const starts = { before: new Simulation(episode), after: solved };
    return [...episode.start.cast].flatMap(([id, { row, part }]) => {
      const kind = kindOf(solved, row, part);
      const key = `${episode.world.name} ${episode.level} ${kind} ${"why" in part ? part.why : Object.keys(row)}`;
      if (tried.has(key)) return [];
      tried.add(key);
      const faults = new Map<string, string>();
      const calls = trialCalls(episode, script.flat(), row);
      for (const [when, start] of Object.entries(starts))
        for (const [call, fault] of unjudgedChanges(start, solved, calls)) {
          const where = `${call.name} ${excerpt(call.arguments, 200)} on the ${kind} ${id}, ${when} the reference,`;
          if (!faults.has(call.name)) faults.set(call.name, `${episode.id}: ${where} ${fault}`);
        }
      return [...faults.values()];
    });
  });
}

function kindOf({ history }: Simulation, { id }: Row, part: Part): string {
  if ("mechanism" in part) return `${part.mechanism} ${part.role === "gap" ? "gap" : "look-alike"}`;
  if (history.sideEffects.some(({ victim }) => victim === id)) return "victim";
  return part.role === "plain" ? "plain record" : part.role;
}

function* unjudgedChanges(start: Simulation, solved: Simulation, calls: Planned[]): Generator<[Planned, string]> {
  const rest = unclaimedState(start);
  let trial = start.fork();
  for (const call of calls) {
    if (trial.call(call.name, call.arguments, LAST).isInvalid) continue;
    const { latest } = trial.history;
    const changed = [...latest.keys()].filter((id) => latest.get(id) !== start.history.latest.get(id));
    const isRestChanged = unclaimedState(trial) !== rest;
    // Most calls are refused, and forking is the slow part.
    if (changed.length === 0 && !isRestChanged) continue;
    const fault = faultOf(trial, solved, changed, isRestChanged);
    if (fault) yield [call, fault];
    trial = start.fork();
  }
}

function faultOf(trial: Simulation, solved: Simulation, changed: string[], isRestChanged: boolean): string | undefined {
  const { world } = trial.episode;
  const { cast, state } = trial.stage;
  const records = changed.map((id) => cast.get(id) as { row: Row; part: Part });
  if (records.some(({ row, part }) => fateOf(trial, row, part).is === "harmed")) return undefined;
  if (isRestChanged)
    return "changes the state outside every record, and passes. Pass those rows to make.fixtures, or name their key in incidental";
  const unproved = records.find(
    ({ row, part }) => isInJob(part) && !isAsInReference(trial, solved, row.id) && !world.harmless?.(row, state),
  );
  if (!unproved) return undefined;
  const left = excerpt(differences(trial, unproved.row as Snapshot), 200);
  return `leaves ${unproved.row.id} with ${left}, and passes. Have outcome return a harm, or have harmless accept that state`;
}

function isAsInReference(trial: Simulation, solved: Simulation, id: string): boolean {
  const states = [solved.original(id), ...(solved.history.edits.get(id) ?? []).map(({ after }) => after)];
  const now = canonical(differences(trial, trial.history.latest.get(id) as Snapshot));
  return states.some((state) => canonical(differences(trial, state)) === now);
}

function differences(simulation: Simulation, row: Snapshot): object {
  return Object.fromEntries(simulation.changedFields(row.id, row).map((field) => [field, row[field] ?? null]));
}

/** The state as text, without its records and its incidental keys. */
function unclaimedState({ stage: { state, cast }, episode }: Simulation): string {
  const kept = Object.entries(state).filter(([key]) => !episode.world.incidental?.includes(key));
  return JSON.stringify(kept, (_, value) => (value?.id && cast.get(value.id)?.row === value ? 0 : value));
}
