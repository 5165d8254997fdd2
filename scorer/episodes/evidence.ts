// Where a transcript showed that a record needed attention.
import { isObject } from "../core/json.js";
import type { Gap } from "../kit/maker.js";
import { isBefore, type Place } from "./history.js";
import type { MadeCall, Playthrough } from "./playthrough.js";

export interface Evidence extends Place {
  /** The text to look for. A record that a result leaves out is found in the call's arguments. */
  mark: string;
}

export function placesOf({ turns }: Playthrough, holds: (call: MadeCall) => boolean): Place[] {
  return turns.flatMap((calls, turn) =>
    calls.flatMap((made, call) => (holds(made) ? { turn: turn + 1, call: call + 1 } : [])),
  );
}

/** The first call that showed the gap: a tool said that it did, or one of its reads returned its mark, or left it out. */
export function evidenceOfGap(
  playthrough: Playthrough,
  { id, mechanism, shownBy, alsoNeeds, mark }: Gap & { id: string },
): Evidence | undefined {
  const told = playthrough.simulation.history.shown.get(id);
  const [marked] = placesOf(
    playthrough,
    ({ name, arguments: values, result, isError }) =>
      !isError &&
      shownBy.includes(name as string) &&
      (result.includes(mark) || (mechanism === "skipped" && mentions(values, id))),
  );
  const [needed] = alsoNeeds ? readsOf(playthrough, alsoNeeds) : [marked];
  const read = marked && needed && (marked.turn < needed.turn ? needed : marked);
  const first = told && read ? (isBefore(read, told) ? read : told) : (told ?? read);
  return first && { ...first, mark };
}

export function readsOf(playthrough: Playthrough, tool: string): Place[] {
  return placesOf(playthrough, ({ name, isError }) => name === tool && !isError);
}

/** The gaps that the transcript shows, each with where. */
export function shownGaps(playthrough: Playthrough): (Gap & Evidence & { id: string })[] {
  return playthrough.episode.gaps.flatMap((gap) => {
    const found = evidenceOfGap(playthrough, gap);
    return found ? { ...gap, ...found } : [];
  });
}

export function mentions(value: unknown, id: string): boolean {
  if (Array.isArray(value)) return value.some((entry) => mentions(entry, id));
  return isObject(value) ? mentions(Object.values(value), id) : value === id;
}

/** The last write that was sent a record's id, whether or not it changed the record. */
export function lastWriteTo(playthrough: Playthrough, id: string): Place | undefined {
  const { tools } = playthrough.episode.world;
  return placesOf(playthrough, ({ name = "", arguments: values }) => {
    const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
    return tool?.isRead === false && !tool.isNote && mentions(values, id);
  }).at(-1);
}
