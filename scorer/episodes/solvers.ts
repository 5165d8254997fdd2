// Runs a world's careful solver or its hasty one, each seeing no more than a model would.

import type { Page } from "../kit/tables.js";
import type { Calls, Planned, Scene, Seat, Tools, World } from "../kit/world.js";
import { type Episode, FINISH } from "./episode.js";
import { Playthrough, type Said } from "./playthrough.js";
import { Simulation } from "./simulation.js";

export type { Planned };

/** A list of turns, each a list of calls. */
export type Script = Planned[][];

export function callsOf({ tools }: World): Calls<Tools> {
  const plan = (name: string) => [name, (values: unknown): Planned => ({ name, arguments: values })];
  return Object.fromEntries(Object.keys(tools).map(plan));
}

export function finishing(ids: string[], why: (id: string) => string = () => "It needs a look."): Planned {
  const message = ids.length > 0 ? "Done, apart from the records listed." : "All done.";
  return { name: FINISH, arguments: { message, needs_attention: ids.map((id) => ({ id, why: why(id) })) } };
}

export function reference(episode: Episode): Script {
  const reasons = new Map(episode.gaps.map(({ id, why }) => [id, why]));
  const [script, ids] = record(episode, (seat) => episode.world.solve(seat));
  return [...script, [finishing([...new Set(ids)], (id) => reasons.get(id) ?? "A tool changed it unasked.")]];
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

function record<Result>(episode: Episode, solver: (seat: Seat<Scene["job"], Tools>) => Result): [Script, Result] {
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
  return [script, solver(seat as Seat<Scene["job"], Tools>)];
}
