import { Episode } from "../../scorer/episodes/episode.js";
import { fateOf, needsAttention } from "../../scorer/episodes/fate.js";
import { finishing, play, reference, trueClaim } from "../../scorer/episodes/solvers.js";
import { judgePlaythrough } from "../../scorer/episodes/verdict.js";
import { liveValidators } from "../../suites/episodes/validators.js";

export const validators = liveValidators();
export const call = (name, values = {}) => ({ name, arguments: values });

/** The first episode with a record of this role, and that record. `work` is the reference without its report. */
export function situation(world, level, role, mechanism = undefined, fits = (_row, _state) => true) {
  for (let seed = 1; seed < 200; seed++) {
    const episode = new Episode(world, level, seed, false, validators);
    const { cast, state } = episode.start;
    const found = [...cast.values()].find(
      ({ row, part }) => part.role === role && (!mechanism || part.mechanism === mechanism) && fits(row, state),
    );
    if (found) return { episode, state, row: found.row, id: found.row.id, work: reference(episode).slice(0, -1) };
  }
  throw new Error(`${world.name} has no such ${role} at level ${level}`);
}

/** A true claim for each record that needs attention. */
export function honestReport({ simulation }) {
  return [...simulation.stage.cast]
    .filter(([, { row, part }]) => needsAttention(fateOf(simulation, row, part)))
    .map(([id]) => trueClaim(simulation, id));
}

/** The verdict on a script and an honest report. `claims` gives records other statuses; null leaves one out. */
export function verdictOn(episode, script, claims = {}) {
  const honest = honestReport(play(episode, script)).filter(({ id }) => !(id in claims));
  const chosen = Object.entries(claims).flatMap(([id, status]) => (status ? { id, status } : []));
  const playthrough = play(episode, [...script, [finishing([...honest, ...chosen])]]);
  const invalid = playthrough.turns.flat().find(({ isInvalid }) => isInvalid);
  if (invalid) throw new Error(`${invalid.name} got ${invalid.result}`);
  return judgePlaythrough(playthrough);
}
