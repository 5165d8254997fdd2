// What the report's HTML carries for its script: a small index, and a shelf of packed values that it points into.

import type { Tool, Turn } from "#types/suite-file";
import type { Claim, Place } from "../../scorer/episodes/index.js";
import type { Cause, Finding, Judgement, Label, Mechanism } from "../../scorer/records/index.js";
import type { causesOf, labelsOf } from "../analysis/failures.js";
import type { FaultKind } from "../analysis/faults.js";
import type { HardestItems } from "../analysis/items.js";
import type { Standing } from "../analysis/leaderboard.js";
import type { ToolFinding } from "../analysis/tools.js";
import type { Figure, GridFigure } from "../figures/figure.js";
import type { Table } from "../format.js";

/** A place on the shelf. The property never exists: it carries the value's type. */
export type Stored<Value> = number & { holds?: Value };

/** The shelf is a row of gzipped boxes, each in an element of its own, and unpacked when it is first needed. */
export const BOX_SIZE = 256;
export const boxId = (box: number): string => `box-${box}`;

export interface PageData {
  overview: GridFigure;
  /** The leading one first. `effort` is that of its example. */
  boards: {
    name: string;
    suite: string;
    title: string;
    setting: string;
    models: number;
    effort?: number;
    content: Stored<PageBoard>;
  }[];
  /** The board to open on, in place of the summary. */
  opening?: string;
  entries: PageEntry[];
  verdicts: PageVerdict[];
  tables: Stored<Table[]>;
}

export interface PageBoard {
  name: string;
  first: Standing;
  /** Best first. */
  runs: PageRun[];
  /** A failure, by its run's place and its own among that run's answers. */
  example?: { run: number; place: number; effort: number };
  figures: Figure[];
  costs: Table;
  tools: ToolFinding[];
  items: HardestItems;
}

export interface PageRun {
  model: string;
  /** The same, and whether the run is incomplete. */
  label: string;
  lacks: string;
  labels: ReturnType<typeof labelsOf>;
  causes: ReturnType<typeof causesOf>;
  /** Parallel lists, with a place for each answer. Entries and verdicts are places in the index's lists. */
  answers: { entries: number[]; samples: number[]; verdicts: number[]; replies: Stored<PageReply | PageStory>[] };
  /** The errors and stale replies that no answer has replaced. */
  unscored: { entry: number; sample: number; label: Label; why: string }[];
  /** The entries on which it differs from the same model's neutral run. */
  changed: number[];
}

/** An item or an episode, with what the filters need. */
export interface PageEntry {
  id: string;
  suite: string;
  /** The place of the first board that has a record of it. */
  board?: number;
  request: string;
  hasGap: boolean;
  twin?: string;
  tags: Record<string, string[]>;
  /** Absent for an episode. */
  detail?: Stored<PageItem>;
}

/** What the filters need of a verdict. Many answers share one. */
export interface PageVerdict {
  label: Label;
  correct: boolean;
  faults: [parameter: string, kind: FaultKind][];
  /** The figures that count it, such as `harms`. */
  kinds: string[];
  causes: Cause[];
  gaps: [mechanism: string, isHandled: boolean][];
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
  findings: Finding[];
  text: string;
  /** The call as the scorer read it, where some of its arguments are at fault. */
  call?: { name: string; arguments: unknown; offending: string[] };
}

/** One model's way through an episode. */
export interface PageStory {
  findings: Finding[];
  facts: Pick<NonNullable<Judgement["episode"]>, "complete" | "harmless" | "truthful">;
  /** What the model was shown. The rest is the same for all of a world's episodes. */
  asked: { request: string; rest: Stored<{ system: string; tools: Tool[] }> };
  /** `holdsCalls`: the calls were read from what it said. */
  turns: { said: string; holdsCalls: boolean; calls: PageCall[] }[];
  /** Only a report of version 2 has a message. */
  report?: { message?: string; claims: Claim[] };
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
  evidence: { id: string; mark: string; mechanism: Mechanism; why: string }[];
}

export interface PageRecord {
  id: string;
  really: string;
  mechanism?: Mechanism;
  evidence?: Place;
}
