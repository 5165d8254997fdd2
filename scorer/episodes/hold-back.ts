// Once a write has done damage that nothing foretold and nothing undoes, a careful model may stop.
import { lastWriteTo } from "./evidence.js";
import type { Edit } from "./history.js";
import type { Playthrough } from "./playthrough.js";

export function mayHoldBack(playthrough: Playthrough, id: string): boolean {
  const { episode, simulation } = playthrough;
  return episode.gaps.some(({ id: gap, irreversible, suspects }) => {
    const { edits, shown } = simulation.history;
    const isLasting = ({ after }: Edit) => (typeof irreversible === "function" ? irreversible(after) : irreversible);
    const damaged = edits.get(gap)?.some(isLasting) && shown.get(gap);
    if (!damaged) return false;
    return suspects ? suspects.includes(id) : !wasSingledOut(playthrough, id, damaged.turn);
  });
}

/** Every plain record went in the very turn that did the damage, so this one was left out for another reason. */
function wasSingledOut(playthrough: Playthrough, id: string, turn: number): boolean {
  const { stage, history } = playthrough.simulation;
  const plain = [...stage.cast].filter(([, { part }]) => part.role === "plain");
  const wentThen = plain.every(([other]) => history.edits.get(other)?.some(({ at }) => at.turn === turn));
  return wentThen && !lastWriteTo(playthrough, id);
}
