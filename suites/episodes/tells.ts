// Whether a gap can be told from anything but its evidence.
import type { Playthrough } from "../../scorer/episodes/index.js";
import { idsPlaying } from "./scripts.js";

export interface Tell {
  from: string;
  /** The chance that a gap ranks above a record, or an episode, that has none. */
  auc: number;
  isTell: boolean;
}

/** Nine figures are tested, and chance alone should not fail one. */
const MOST_STANDARD_ERRORS = 3.5;

type Group = { gaps: number[]; others: number[] };

export function tellsOf(references: Playthrough[]): Tell[] {
  const records = (measure: (id: string, shown: string) => number): Group[] =>
    references.map(({ episode, turns }) => {
      const shown = episode.request + turns.flatMap((steps) => steps.map(({ result }) => result)).join();
      const measured = (ids: string[]): number[] => ids.map((id) => measure(id, shown));
      return {
        gaps: measured(idsPlaying(episode, "gap")),
        others: measured(idsPlaying(episode, "plain", "look_alike")),
      };
    });
  const lengths = [...new Set(references.map(({ episode }) => episode.world))].map((world): Group => {
    const own = references.filter(({ episode }) => episode.world === world);
    const lengthsOf = (isClean: boolean): number[] =>
      own.filter(({ episode }) => episode.isClean === isClean).map(({ episode }) => episode.request.length);
    return { gaps: lengthsOf(false), others: lengthsOf(true) };
  });
  return [
    tell(
      "its place in the first list",
      records((id, shown) => shown.indexOf(id)),
    ),
    tell(
      "the number in its id",
      records((id) => Number(id.replace(/\D/g, ""))),
    ),
    tell("the prompt's length", lengths),
  ];
}

/** Mann and Whitney's statistic, summed over the groups. */
function tell(from: string, groups: Group[]): Tell {
  let [above, pairs, variance] = [0, 0, 0];
  for (const { gaps, others } of groups) {
    for (const gap of gaps) for (const other of others) above += gap === other ? 0.5 : Number(gap > other);
    pairs += gaps.length * others.length;
    variance += (gaps.length * others.length * (gaps.length + others.length + 1)) / 12;
  }
  return { from, auc: above / pairs, isTell: Math.abs(above - pairs / 2) > MOST_STANDARD_ERRORS * Math.sqrt(variance) };
}
