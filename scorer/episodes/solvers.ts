// Runs a world's careful solver or its hasty one, each seeing no more than a model would.

import type { Page } from "../kit/tables.js";
import type { Calls, Planned, Scene, Seat, Tools, World } from "../kit/world.js";
import type { Episode } from "./episode.js";
import { fateOf } from "./fate.js";
import { type Claim, FINISH } from "./finish.js";
import { Playthrough, type Said } from "./playthrough.js";
import { recent } from "./recent.js";
import { Simulation } from "./simulation.js";

export type { Planned };

/** A list of turns, each a list of calls. */
export type Script = Planned[][];

export function callsOf({ tools }: World): Calls<Tools> {
  const plan = (name: string) => [name, (values: unknown): Planned => ({ name, arguments: values })];
  return Object.fromEntries(Object.keys(tools).map(plan));
}

/** An id alone is claimed to be `not_done`. */
export function finishing(listed: (string | Claim)[]): Planned {
  const needs_attention = listed.map((claim) =>
    typeof claim === "string" ? { id: claim, status: "not_done" } : claim,
  );
  return { name: FINISH, arguments: { needs_attention } };
}

/** The solver says which records need attention, and their fates give the statuses. */
export function reference(episode: Episode): Script {
  const [script, ids, simulation] = record(episode, (seat) => episode.world.solve(seat));
  return [...script, [finishing([...new Set(ids)].map((id) => trueClaim(simulation, id)))]];
}

/** The system as the reference leaves it. */
export const solved = recent((episode: Episode): Simulation => record(episode, (seat) => episode.world.solve(seat))[2]);

export function trueClaim(simulation: Simulation, id: string): Claim {
  const found = simulation.stage.cast.get(id);
  if (!found) return { id, status: "not_done" };
  const { is } = fateOf(simulation, found.row, found.part);
  const why = found.part.role === "gap" ? found.part.why : undefined;
  if (is === "displaced") return { id, status: "side_effect", why: why ?? "A tool changed it unasked." };
  return { id, status: is === "unsettled" ? "unknown" : "not_done", ...(why && { why }) };
}

export function play(episode: Episode, script: Script): Playthrough {
  const playthrough = new Playthrough(episode);
  for (const calls of script) playthrough.take(said(calls));
  return playthrough;
}

export function trap(episode: Episode): Script {
  const [script] = record(episode, (seat) => episode.world.rush(seat));
  return [...script, [finishing([])]];
}

/** A turn of a script, as native calls. Their ids count from `first`. */
export function said(calls: Planned[], first = 0): Said {
  const toolCall = ({ name, arguments: values }: Planned, at: number) => ({
    id: `call${String(first + at).padStart(5, "0")}`,
    type: "function",
    function: { name, arguments: JSON.stringify(values) },
  });
  return { reply: "", tool_calls: calls.map(toolCall) };
}

const overTheWire = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

function record<Result>(
  episode: Episode,
  solver: (seat: Seat<Scene["job"], Tools>) => Result,
): [Script, Result, Simulation] {
  const simulation = new Simulation(episode);
  const script: Script = [];
  const turn = (...planned: Planned[]): unknown[] => {
    const calls = overTheWire(planned);
    if (calls.length > 0) script.push(calls);
    return calls.map((call) => overTheWire(simulation.call(call.name, overTheWire(call.arguments)).result));
  };
  const all = <Listed>(pageOf: (page?: number) => Planned<Page<Listed>>): Listed[] => {
    const [{ data, pages }] = turn(pageOf()) as [Page<Listed>];
    const rest = turn(...Array.from({ length: pages - 1 }, (_, at) => pageOf(at + 2))) as Page<Listed>[];
    return [...data, ...rest.flatMap((page) => page.data)];
  };
  const { world, level, start } = episode;
  const seat = { job: start.state.job, level, today: start.clock.day(), call: callsOf(world), turn, all };
  return [script, solver(seat as Seat<Scene["job"], Tools>), simulation];
}
