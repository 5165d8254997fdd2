// What the report's HTML carries for its script.

import type { Finding, Label } from "../../scorer/records.js";
import type { RunKey } from "../../scorer/run-key.js";
import type { PackedItem, Tool } from "../../scorer/suite.js";
import type { Findings } from "../findings/findings.js";
import type { Table } from "../format.js";

export interface PageRun extends RunKey {
  /** Three parallel lists, with an entry for each answer. `items` are places in the page's list. */
  items: number[];
  labels: number[];
  correct: (0 | 1)[];
}

export interface PageData {
  findings: Pick<Findings, "leaderboard" | "condition_shifts" | "breakdown">;
  tables: Table[];
  suites: { name: string; version: number }[];
  labels: Label[];
  tools: Tool[];
  items: PackedItem[];
  runs: PageRun[];
}

/** Each run's replies are gzipped in an element of their own, and unpacked when one is opened. */
export interface PageReply {
  sample: number;
  text: string;
  /** The call as the scorer read it, where a finding points into it. */
  call?: unknown;
  findings: Finding[];
  /** A whole answer that passes under the run's condition and mode. */
  right: unknown;
}

export const repliesId = (run: number): string => `replies-${run}`;
