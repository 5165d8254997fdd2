import { InputError, messageOf, type Place } from "../core/errors.js";
import { WorldFault } from "../episodes/world-fault.js";

/** Gives what a world's code threw the line that it came from. `files` has the world's own file first. */
export function faultOf(error: unknown, doing: string, files: string[]): WorldFault {
  if (error instanceof WorldFault && error.place) return error;
  const place = placeIn(error instanceof Error ? (error.stack ?? "") : "", files);
  return error instanceof InputError
    ? new WorldFault(`${doing}: ${error.problem}`, error.fix, place)
    : new WorldFault(
        `${doing} throws: ${messageOf(error)}`,
        "mend the code; a tool that refuses returns { error }",
        place,
      );
}

function placeIn(stack: string, files: string[]): Place {
  for (const frame of stack.split("\n")) {
    const [, where = "", line] = /^(?: +at (?:.*? \()?)?(.+?):(\d+)(?::\d+\)?)?$/.exec(frame) ?? [];
    if (files.includes(where)) return { file: where, line: Number(line) };
  }
  return { file: files[0] as string };
}
