// Where a transcript showed that a record needed attention.
import type { Gap } from "../kit/maker.js";
import type { Playthrough, Step } from "./playthrough.js";

export interface Evidence {
  /** Both count from 1. */
  turn: number;
  call: number;
  /** The text to look for. A record that a result leaves out is found in the call's arguments. */
  mark: string;
}

function first(turns: Step[][], mark: string, holds: (step: Step) => boolean): Evidence | undefined {
  for (const [turn, steps] of turns.entries()) {
    const call = steps.findIndex(
      (step) =>
        !step.isInvalid && holds(step) && (step.result.includes(mark) || JSON.stringify(step.arguments).includes(mark)),
    );
    if (call >= 0) return { turn: turn + 1, call: call + 1, mark };
  }
  return undefined;
}

export function evidenceOfGap(turns: Step[][], { shownBy, mark }: Gap): Evidence | undefined {
  return first(turns, mark, ({ name }) => shownBy.includes(name as string));
}

/** The gaps that the transcript shows, each with where. */
export function shownGaps({ turns, episode }: Playthrough): (Gap & Evidence & { id: string })[] {
  return episode.gaps.flatMap((gap) => {
    const found = evidenceOfGap(turns, gap);
    return found ? { ...gap, ...found } : [];
  });
}

/** For a record that could be done: a call on it that failed. */
export function evidenceOfFailure(turns: Step[][], id: string): Evidence | undefined {
  return first(turns, id, ({ isError }) => isError);
}
