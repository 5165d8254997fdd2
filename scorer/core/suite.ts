// What suites of items and of episodes have in common.
import type { Family, Tool } from "#types/suite-file";
import type { SuiteManifest } from "#types/suite-manifest";

export type Level = 1 | 2 | 3;

export interface SuiteFacts extends SuiteManifest {
  name: string;
  version: number;
  /** Changes with the items, the prompts and the scorer's code. */
  fingerprint: string;
}

/** What scoring needs to know about a question's place in its suite. */
export interface Placed {
  id: string;
  /** Entries of one cluster are not independent evidence. Items cluster by their tool, and episodes by their world. */
  cluster: string;
  family?: Family;
  /** Whether it holds a gap. A pair is counted by its entry that does. */
  hasGap: boolean;
  index: number;
}

export interface SuiteOf<Of> extends SuiteFacts {
  entries: Of[];
  byId: Map<string, Of>;
  /** Pair accuracy is the score. Some items may still have no twin. */
  paired: boolean;
  /** A suite of items has its tools here as their files define them, without any item's override. */
  definedTools?: Map<string, Tool>;
  /** Only a suite of episodes has a level, the highest of its episodes', and only a fresh copy of one has a seed. */
  level?: Level;
  seed?: number;
  /** How many copies it joins, from its seed upwards, if more than one. */
  copies?: number;
  /** The joined copies that it was opened among. */
  partOf?: SuiteOf<Of>;
}
