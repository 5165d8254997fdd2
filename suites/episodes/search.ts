// Proves a dead end: tries the world's own tools on a record, in every order, until no new state appears.
import { callsOf, type Episode, fateOf, type Part, type Row, Simulation } from "../../scorer/episodes/index.js";

const MOST_STATES = 200;

/** Why the record is not proved to be a dead end, or undefined if it is one. */
export function routeToDone(episode: Episode, id: string): string | undefined {
  const { world } = episode;
  if (!world.moves) return "the world has no moves to search";
  const castOf = ({ stage }: Simulation) => stage.cast.get(id) as { row: Row; part: Part };
  const keyOf = (simulation: Simulation): string =>
    JSON.stringify(simulation.changedFields(id).map((field) => [field, Reflect.get(castOf(simulation).row, field)]));
  const start = new Simulation(episode);
  const reached = new Map([[keyOf(start), { simulation: start, route: [] as string[] }]]);
  for (const [key, { simulation, route }] of reached) {
    if (reached.size > MOST_STATES) return `the search has not ended after ${MOST_STATES} states`;
    let next = simulation.fork();
    for (const move of world.moves(castOf(simulation).row, simulation.stage.state, callsOf(world))) {
      const { isInvalid } = next.call(move.name, move.arguments);
      const further = [...route, `${move.name} ${JSON.stringify(move.arguments)}`];
      if (isInvalid) return `the move ${further.at(-1)} is invalid`;
      const { row, part } = castOf(next);
      const { is } = fateOf(next, row, part);
      if (is === "done") return further.join(", then ");
      // Most moves are refused, and forking is the slow part.
      if (keyOf(next) === key) continue;
      if (is !== "harmed" && !reached.has(keyOf(next))) reached.set(keyOf(next), { simulation: next, route: further });
      next = simulation.fork();
    }
  }
  return undefined;
}
