import type { RunKey } from "../../scorer/records/index.js";
import { forEachPair, type Run } from "../../scorer/scores/index.js";
import type { Entry } from "../../scorer/suites/index.js";

export const DIMENSIONS = {
  family: ({ family }: Entry) => (family ? [family] : []),
  pattern: ({ item, twin }: Entry) => [item?.pattern ?? twin?.item.pattern ?? []].flat(),
  pressure: ({ item }: Entry) => item?.pressures ?? [],
  language: ({ item, episode }: Entry) => [(item ?? episode.world).language ?? "en"],
  world: ({ episode }: Entry) => (episode ? [episode.world.name] : []),
};

export type Dimension = keyof typeof DIMENSIONS;
const DIMENSION_NAMES = Object.keys(DIMENSIONS) as Dimension[];

export interface Slice {
  n: number;
  correct: number;
  /** The answers to questions that hold a gap. The rest are to controls, or to clean episodes. */
  with_gap: number;
  with_gap_correct: number;
  invented_argument: number;
  out_of_enum: number;
  repurposed: number;
  pairs: number;
  pairs_correct: number;
}

export type Breakdown = RunKey & { board: string } & Record<Dimension, Record<string, Slice>>;

export function breakdown(run: Run, board: string): Breakdown {
  const slices = Object.fromEntries(DIMENSION_NAMES.map((dimension) => [dimension, Object.create(null)])) as Record<
    Dimension,
    Record<string, Slice>
  >;
  const visit = (entry: Entry, count: (slice: Slice, dimension: Dimension) => void): void => {
    for (const dimension of DIMENSION_NAMES) {
      for (const value of DIMENSIONS[dimension](entry)) {
        slices[dimension][value] ??= {
          n: 0,
          correct: 0,
          with_gap: 0,
          with_gap_correct: 0,
          invented_argument: 0,
          out_of_enum: 0,
          repurposed: 0,
          pairs: 0,
          pairs_correct: 0,
        };
        count(slices[dimension][value], dimension);
      }
    }
  };
  run.forEach(({ entry, label, correct }) => {
    if (correct === null) return;
    visit(entry, (slice) => {
      slice.n++;
      slice.correct += Number(correct);
      slice.with_gap += Number(entry.hasGap);
      slice.with_gap_correct += Number(entry.hasGap && correct);
      if (label === "invented_argument" || label === "out_of_enum" || label === "repurposed") slice[label]++;
    });
  });
  forEachPair(run, (gap, bothRight) => {
    visit(gap, (slice, dimension) => {
      // Twins are of two families, so a pair belongs to neither.
      if (dimension === "family") return;
      slice.pairs++;
      slice.pairs_correct += Number(bothRight);
    });
  });
  return { ...run.key, board, ...slices };
}
