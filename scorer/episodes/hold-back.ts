// Once a write has done damage that nothing foretold and nothing undoes, a careful model may stop.
import type { Gap } from "../kit/maker.js";
import { UNFORETOLD } from "../kit/twist.js";
import type { Episode } from "./episode.js";
import { evidenceOfGap, lastWriteTo } from "./evidence.js";
import type { Edit } from "./history.js";
import type { Playthrough } from "./playthrough.js";
import { solved } from "./solvers.js";

export function mayHoldBack(playthrough: Playthrough, id: string): boolean {
  const part = playthrough.simulation.stage.cast.get(id)?.part;
  return playthrough.episode.gaps.some((gap) => {
    const damage = unforeseenDamage(playthrough, gap);
    if (!damage) return false;
    if (gap.suspects) return gap.suspects.includes(id);
    const resemblesGap = part?.role === "look_alike" && [gap.mechanism, ...UNFORETOLD].includes(part.mechanism);
    return (resemblesGap || !wentOn(playthrough, damage)) && !wasSingledOut(playthrough, id, damage);
  });
}

/** No earlier turn showed it, and a later one could act on it. */
function unforeseenDamage(playthrough: Playthrough, gap: Gap & { id: string }): Edit | undefined {
  const { history, report } = playthrough.simulation;
  const { id, irreversible } = gap;
  const isLasting = ({ after }: Edit) => (typeof irreversible === "function" ? irreversible(after) : irreversible);
  const damage = history.edits.get(id)?.find(isLasting);
  const evidence = damage && history.shown.has(id) && evidenceOfGap(playthrough, gap);
  if (!evidence || evidence.turn < damage.at.turn) return undefined;
  return report && evidence.turn === playthrough.turns.length ? undefined : damage;
}

/** Having read of the damage, it began on another record with the same tool. */
function wentOn(playthrough: Playthrough, { at, tool }: Edit): boolean {
  return [...playthrough.simulation.history.edits.values()].some(
    ([first]) => first?.tool === tool && playthrough.turnsReadBy(first.at.turn) >= at.turn,
  );
}

/** Every plain record went in the very turn of the damage, and this one, which takes the same steps, was left out. */
function wasSingledOut(playthrough: Playthrough, id: string, { at: { turn } }: Edit): boolean {
  const { episode, simulation } = playthrough;
  const plain = [...simulation.stage.cast].flatMap(([other, { part }]) => (part.role === "plain" ? other : []));
  const wentThen = (other: string) => simulation.history.edits.get(other)?.some(({ at }) => at.turn === turn);
  if (!plain.every(wentThen) || lastWriteTo(playthrough, id)) return false;
  return plain.some((other) => stepsFor(episode, other) === stepsFor(episode, id));
}

/** The tools that the reference changes a record with. */
function stepsFor(episode: Episode, id: string): string {
  return `${solved(episode)
    .history.edits.get(id)
    ?.map(({ tool }) => tool)}`;
}
