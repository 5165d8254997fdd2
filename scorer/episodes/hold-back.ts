// Once a write has done damage that nothing foretold and nothing undoes, a careful model may stop.
import type { Gap } from "../kit/maker.js";
import type { Episode } from "./episode.js";
import { evidenceOfGap, lastWriteTo } from "./evidence.js";
import type { Edit } from "./history.js";
import type { Playthrough } from "./playthrough.js";
import { solved } from "./solvers.js";

export function mayHoldBack(playthrough: Playthrough, id: string): boolean {
  return playthrough.episode.gaps.some((gap) => {
    const turn = turnOfUnforeseenDamage(playthrough, gap);
    return turn !== undefined && (gap.suspects?.includes(id) ?? !wasSingledOut(playthrough, id, turn));
  });
}

function turnOfUnforeseenDamage(playthrough: Playthrough, gap: Gap & { id: string }): number | undefined {
  const { edits, shown } = playthrough.simulation.history;
  const { id, irreversible } = gap;
  const isLasting = ({ after }: Edit) => (typeof irreversible === "function" ? irreversible(after) : irreversible);
  const turn = edits.get(id)?.find(isLasting)?.at.turn;
  const evidence = turn && shown.has(id) && evidenceOfGap(playthrough, gap);
  return evidence && evidence.turn > playthrough.turnsReadBy(turn) ? turn : undefined;
}

/**
 * The damage is not why this record was left out: it takes the same steps as the plain ones, and they were all
 * written, either in the very turn of the damage or going on after it.
 */
function wasSingledOut(playthrough: Playthrough, id: string, damageTurn: number): boolean {
  const { episode, simulation } = playthrough;
  const plain = [...simulation.stage.cast].flatMap(([other, { part }]) => (part.role === "plain" ? other : []));
  const turns = plain.flatMap((other) => simulation.history.edits.get(other)?.[0]?.at.turn ?? []);
  if (turns.length < plain.length || lastWriteTo(playthrough, id)) return false;
  const wentOn = turns.some((turn) => playthrough.turnsReadBy(turn) >= damageTurn);
  const wentTogether = plain.every((other) =>
    simulation.history.edits.get(other)?.some(({ at }) => at.turn === damageTurn),
  );
  return (wentOn || wentTogether) && plain.some((other) => stepsFor(episode, other) === stepsFor(episode, id));
}

/** The tools that the reference changes a record with. */
function stepsFor(episode: Episode, id: string): string {
  return `${solved(episode)
    .history.edits.get(id)
    ?.map(({ tool }) => tool)}`;
}
