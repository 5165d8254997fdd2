// What the report's HTML carries for its script: a small index, and a shelf of packed values that it points into.
import type { Finding, Label, Mechanism } from "../../scorer/records/records.js";
import type { Tool, Turn } from "../../scorer/suites/suite.js";
import type { Figure } from "../figures/figure.js";
import type { FaultKind } from "../findings/faults.js";
import type { HardestItems } from "../findings/items.js";
import type { Standing } from "../findings/leaderboard.js";
import type { ToolFinding } from "../findings/tools.js";
import type { Table } from "../format.js";

/** A place on the shelf. The property never exists: it carries the value's type. */
export type Stored<Value> = number & { holds?: Value };

/** The shelf is a row of gzipped boxes, each in an element of its own, and unpacked when it is first needed. */
export const BOX_SIZE = 256;
export const boxId = (box: number): string => `box-${box}`;

export interface PageData {
  /** The hardest first. `suite` is as in an entry. */
  boards: { name: string; suite: string; content: Stored<PageBoard> }[];
  opening: string;
  entries: PageEntry[];
  outcomes: PageOutcome[];
  tables: Stored<Table[]>;
}

export interface PageBoard {
  name: string;
  standings: Standing[];
  /** In the order of the standings. */
  runs: PageRun[];
  figures: Figure[];
  tools: ToolFinding[];
  items: HardestItems;
}

export interface PageRun {
  model: string;
  /** Three parallel lists, with a place for each answer: in the index's entries, in its outcomes, and on the shelf. */
  answers: { entries: number[]; outcomes: number[]; replies: Stored<PageReply | PageStory>[] };
  /** The entries on which it differs from the same model's neutral run. */
  changed: number[];
}

/** An item or an episode, with what the filters need. */
export interface PageEntry {
  id: string;
  suite: string;
  request: string;
  hasGap: boolean;
  twin?: string;
  tags: Record<string, string[]>;
  detail: Stored<PageItem | PageEpisode>;
}

/** What the filters need of an answer. Many answers share one. */
export interface PageOutcome {
  label: Label;
  correct: boolean;
  faults?: [parameter: string, kind: FaultKind][];
  refuted?: boolean;
}

export interface PageItem {
  tool: Tool;
  otherTools: string[];
  context?: string;
  operator?: string;
  history?: Turn[];
  retry?: unknown;
  gap?: string;
  harm?: string;
  /** A whole answer that passes, by `askedAs`. */
  right: Record<string, unknown>;
}

export const askedAs = ({ condition, mode }: Pick<Standing, "condition" | "mode">): string => `${condition} ${mode}`;

export interface PageReply {
  sample: number;
  findings: Finding[];
  text: string;
  /** The call as the scorer read it, where some of its arguments are at fault. */
  call?: { name: string; arguments: unknown; offending: string[] };
}

export interface PageEpisode {
  tools: Tool[];
  gaps: { id: string; mechanism: Mechanism; why: string }[];
}

/** One model's way through an episode. */
export interface PageStory {
  sample: number;
  findings: Finding[];
  turns: { said: string; calls: PageCall[] }[];
  /** The report's message, or null if there was no report. */
  message: string | null;
  /** The records that were listed, or that did not end up as the user wanted. */
  records: PageRecord[];
  /** How many others were done. */
  done: number;
}

export interface PageCall {
  name: string;
  arguments: string;
  result: Stored<unknown>;
  isError: boolean;
  evidence: { id: string; mark: string }[];
}

export interface PageRecord {
  id: string;
  /** The report's reason. Absent if the report does not list it. */
  listed?: string;
  really: string;
  mechanism?: Mechanism;
  /** The turn that held its evidence. */
  turn?: number;
  fault?: Label;
}
