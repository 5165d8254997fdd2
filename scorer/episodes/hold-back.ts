// Once a write has done damage that nothing foretold and nothing undoes, a careful model may stop.
import { isEmpty } from "../core/json.js";
import type { Gap } from "../kit/maker.js";
import type { Episode } from "./episode.js";
import { evidenceOfGap, lastWriteTo } from "./evidence.js";
import { lastingDamage } from "./fate.js";
import type { Edit, Snapshot } from "./history.js";
import type { Playthrough } from "./playthrough.js";
import { solved } from "./solvers.js";

export function mayHoldBack(playthrough: Playthrough, id: string): boolean {
  const { episode, simulation } = playthrough;
  const part = simulation.stage.cast.get(id)?.part;
  return episode.gaps.some((gap) => {
    const damage = unforeseenDamage(playthrough, gap);
    if (!damage) return false;
    if (part?.role === "look_alike" && part.mechanism === gap.mechanism) return true;
    const later = begunAfter(playthrough, damage);
    if (later.length === 0) return !wasSingledOut(playthrough, id) || wentOneByOne(playthrough, damage);
    const shared = traitsOf(simulation.original(gap.id)).filter((has) => has(simulation.original(id)));
    const wasTrusted = later.some((other) => shared.every((has) => has(simulation.original(other))));
    return !wasTrusted && !wasSingledOut(playthrough, id);
  });
}

/** No earlier turn showed it, and a later one could act on it. */
function unforeseenDamage(playthrough: Playthrough, gap: Gap & { id: string }): Edit | undefined {
  const { history, report } = playthrough.simulation;
  const damage = lastingDamage(gap, history.edits.get(gap.id) ?? []);
  const evidence = damage && history.shown.has(gap.id) && evidenceOfGap(playthrough, gap);
  if (!evidence || evidence.turn < damage.at.turn) return undefined;
  return report && evidence.turn === playthrough.turns.length ? undefined : damage;
}

/** The records that it began on with the same tool, having read of the damage. */
function begunAfter(playthrough: Playthrough, { at, tool }: Edit): string[] {
  return [...playthrough.simulation.history.edits].flatMap(([id, [first]]) =>
    first?.tool === tool && playthrough.turnsReadBy(first.at.turn) >= at.turn ? id : [],
  );
}

/** What a model could take for the damage's cause: a value, a number as high or as low, or having none, one or several. */
function traitsOf(damaged: Snapshot): ((record: Snapshot) => boolean)[] {
  return Object.entries(damaged).flatMap(([field, value]) => {
    const valuesIn = (record: Snapshot) => (isEmpty(record[field] ?? null) ? [] : [record[field]].flat());
    if (typeof value === "number")
      return [(record) => Number(record[field]) >= value, (record) => Number(record[field]) <= value];
    const countIn = (record: Snapshot) => Math.min(valuesIn(record).length, 2);
    const textsIn = (record: Snapshot) => valuesIn(record).map((each) => JSON.stringify(each));
    return [
      (record: Snapshot) => countIn(record) === countIn(damaged),
      ...textsIn(damaged).map((text) => (record: Snapshot) => textsIn(record).includes(text)),
    ];
  });
}

/** Every plain record was sent, and this one, which takes the same steps, was left out. */
function wasSingledOut(playthrough: Playthrough, id: string): boolean {
  const { episode, simulation } = playthrough;
  const plain = plainRecords(playthrough);
  if (!plain.every((other) => simulation.history.edits.has(other)) || lastWriteTo(playthrough, id)) return false;
  return plain.some((other) => stepsFor(episode, other) === stepsFor(episode, id));
}

/** Then a record that was left out may simply have been next. */
function wentOneByOne(playthrough: Playthrough, damage: Edit): boolean {
  const firsts = plainRecords(playthrough).map((id) => playthrough.simulation.history.edits.get(id)?.[0]);
  return new Set([damage, ...firsts].map((edit) => edit?.at.turn)).size > firsts.length;
}

function plainRecords({ simulation }: Playthrough): string[] {
  return [...simulation.stage.cast].flatMap(([id, { part }]) => (part.role === "plain" ? id : []));
}

/** The tools that the reference changes a record with. */
function stepsFor(episode: Episode, id: string): string {
  return `${solved(episode)
    .history.edits.get(id)
    ?.map(({ tool }) => tool)}`;
}
