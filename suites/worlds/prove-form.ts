// Slips in a world's scene, each of which would let a change go unjudged or a gap go unexplained.
import verdictSchema from "../../schemas/verdict.schema.json" with { type: "json" };
import { excerpt, isObject, sameJson, suggest } from "../../scorer/core/index.js";
import type { Episode, Stage } from "../../scorer/episodes/index.js";
import { isInJob } from "../../scorer/episodes/index.js";

const MECHANISMS = verdictSchema.definitions.Mechanism.enum;
export const KEEP_STATE = "Keep all that changes in the state that create returns, and none in a variable of the file";

export function* formFaults(episode: Episode): Generator<string> {
  const { start, world, gaps } = episode;
  if (!sameJson(start.state, episode.build().state)) yield `create gives two states for one seed. ${KEEP_STATE}`;
  const lost = lostRecord(start);
  if (lost) yield `the record ${lost} is not in the state. Return the very objects that make was given, and no copies`;
  const stray = unmarkedRecord(start);
  if (stray) yield `${stray} lies among the job's records, and is not marked. Pass it to make.inJob or make.bystanders`;
  const reads = Object.entries(world.tools).flatMap(([name, { isRead }]) => (isRead ? name : []));
  for (const { mechanism, shownBy, alsoNeeds } of gaps) {
    if (!MECHANISMS.includes(mechanism))
      yield `there is no mechanism ${excerpt(mechanism)}. Use one of ${MECHANISMS.join(", ")}`;
    for (const name of [shownBy].flat().filter((each) => !reads.includes(each)))
      yield `shownBy has ${excerpt(name)}, which is no read: ${suggest(`${name}`, reads, "call shows in a write instead")}`;
    if (alsoNeeds !== undefined && !reads.includes(alsoNeeds))
      yield `alsoNeeds is ${excerpt(alsoNeeds)}, which is no read: ${suggest(`${alsoNeeds}`, reads, "name one read")}`;
  }
}

/** Every object and list in a value, and the value itself. */
function partsOf(value: object): Set<object> {
  const parts = new Set([value]);
  for (const part of parts) for (const inner of Object.values(part)) if (inner instanceof Object) parts.add(inner);
  return parts;
}

/** The engine watches the marked objects themselves, so it would not see a change to a copy. */
export function lostRecord({ state, cast }: Stage): string | undefined {
  const parts = partsOf(state);
  return [...cast.values()].find(({ row }) => !parts.has(row))?.row.id;
}

function unmarkedRecord({ state, cast }: Stage): string | undefined {
  const own = new Set<unknown>([...cast.values()].flatMap(({ row, part }) => (isInJob(part) ? row : [])));
  const beside = [...partsOf(state)]
    .filter((part) => Array.isArray(part) || Object.entries(part).every(([key, row]) => row?.id === key))
    .map((table) => Object.values(table))
    .filter((rows) => rows.some((row) => own.has(row)));
  return beside.flat().find((row) => isObject(row) && typeof row.id === "string" && !cast.has(row.id))?.id;
}
