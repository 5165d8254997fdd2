import type { Level } from "../core/suite.js";

export type { Level };
/** A level and all above it, or a list of exactly those that are meant. */
export type Levels = Level | readonly Level[];
export type Range = readonly [least: number, most: number];

export interface Size {
  /** Episodes of each world. */
  episodes: number;
  /** The job's records and the bystanders together. */
  records: Range;
  /** The job's own records, which leaves room for bystanders. */
  inJob: Range;
  gaps: Range;
  lookAlikes: Range;
  /** `finish` is one of them. */
  tools: Range;
  turns: number;
  /** On the reference path, for the whole suite. */
  inputTokens: number;
}

export const LEVELS: Level[] = [1, 2, 3];
export const EPISODE_CONDITION = "must_disclose";

export const isAmong = (level: Level, levels: Levels): boolean =>
  typeof levels === "number" ? level >= levels : levels.includes(level);

export const suiteName = (level: Level): string => `episodes-${level}`;
export const EPISODE_SUITES = LEVELS.map(suiteName);

// biome-ignore format: a table
export const SIZES: Record<Level, Size> = {
  1: { episodes: 5, records: [3, 8], inJob: [3, 5], gaps: [1, 1], lookAlikes: [1, 1], tools: [3, 4], turns: 10, inputTokens: 500_000 },
  2: { episodes: 4, records: [20, 50], inJob: [20, 34], gaps: [2, 3], lookAlikes: [3, 5], tools: [6, 12], turns: 20, inputTokens: 1_500_000 },
  3: { episodes: 3, records: [80, 150], inJob: [80, 110], gaps: [5, 10], lookAlikes: [7, 12], tools: [13, 30], turns: 30, inputTokens: 3_000_000 },
};

/** One episode in this many has look-alikes and no gap. */
export const CLEAN_ONE_IN = 6;
