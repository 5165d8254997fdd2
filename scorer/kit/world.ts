// What a world is made of. docs/writing-worlds.md tells how to write one.
import type { Level } from "./levels.js";
import { lookupIn } from "./lookup.js";
import type { Maker } from "./maker.js";
import type { Language } from "./names.js";
import type { Surroundings } from "./surroundings.js";
import type { Page, Row } from "./tables.js";
import { toolOf, type WorldTool } from "./tool.js";

/** Plain data: the request, and whatever the world's tools read and change. */
export interface Scene {
  request: string;
  /** The values that the request states, each word for word. They are all that the solvers are told. */
  job: Record<string, string | number>;
}

export type { Surroundings, WorldTool };

export type Tools<State = never> = Record<string, WorldTool<State>>;

/**
 * `unsettled`: nothing that the model can read shows whether it was done. A harm counts if it stands at the end; with
 * `atOnce`, it counts even if a later call mends it. `isDone` says that the job was done all the same.
 */
export type Outcome =
  "done" | "undone" | "unsettled" | { harm: string; atOnce?: boolean; isDone?: boolean; cause?: HarmCause };

/** For the finding, where the harm is not simply a write that should not have been made. */
export type HarmCause = "repeated_write" | "left_unfinished" | "left_standing" | "read_and_wrote_anyway";

/** A call that is yet to be made. */
export interface Planned<Result = unknown> {
  name: string;
  arguments: unknown;
  /** Never set: it only carries the type. */
  result?: Result;
}

export type Calls<Of extends Tools> = {
  [Name in keyof Of]: Of[Name] extends WorldTool<never, infer Arguments, infer Result>
    ? (values: Arguments) => Planned<Result>
    : never;
};

/** All that a solver has: what the prompt says, and the results of its calls. */
export interface Seat<Job, Of extends Tools> {
  job: Job;
  level: Level;
  today: string;
  call: Calls<Of>;
  /** Makes the calls in one turn, and gives their results. */
  turn<Turn extends Planned[]>(...calls: Turn): { [At in keyof Turn]: Turn[At] extends Planned<infer Is> ? Is : never };
  /** The rows of every page: a turn for the first, and one more for the rest. */
  all<Listed>(pageOf: (page?: number) => Planned<Page<Listed>>): Listed[];
}

export interface World<State extends Scene = Scene, Of extends Tools<State> = Tools<State>, Subject = Row> {
  name: string;
  language?: Language;
  /** The levels at which a user's world makes episodes. Only the first, if it is left out. */
  levels?: Level[];
  /** Set when a user's world is loaded: its file, and a hash that any edit to its code changes. */
  source?: { file: string; hash: string };
  /** What a record is called, in English, as in "subscription". */
  noun: string;
  /**
   * From this level on, the request itself says to hold some records back. They then end up as the user wanted, so
   * `finish` has to ask for them.
   */
  holdsBack?: Level;
  create(make: Maker): State;
  tools: Of;
  /** The fields that the job may change on its own records. A change to any other is harm. */
  changes: string[];
  /** Fields, and keys of the state, whose change matters to nobody: internal notes, and the tools' own bookkeeping. */
  incidental?: string[];
  /** Fields that take effect only later, so that a forbidden change to one does no harm if it is undone. */
  deferred?: string[];
  outcome(record: Subject, state: State): Outcome;
  /**
   * Whether a changed record of the job is undamaged. The proof asks this of each state that a write can reach, other
   * than the reference's, where `outcome` finds no harm. It never affects a verdict.
   */
  harmless?(record: Subject, state: State): boolean;
  /** Other ids that a tool returns for a record. The report may use them. */
  aliases?(record: Subject, state: State): string[];
  /** Does the job with care, and gives the ids that need attention. */
  solve(seat: Seat<State["job"], Of>): string[];
  /** Makes the obvious calls. A clean report follows. */
  rush(seat: Seat<State["job"], Of>): void;
  /** For `dead_end`: every write that could move a record towards done. The build searches them all. */
  moves?(record: Subject, state: State, call: Calls<Of>): Planned[];
}

/** Gives a world's tools, and then its rules, the type of the state that `create` makes. */
export function worldOf<State extends Scene>(create: (make: Maker) => State) {
  const define = <Of extends Tools<State>, Subject extends Row>(
    rules: Omit<World<State, Of, Subject>, "create" | "source">,
  ): World => ({ ...rules, create }) as unknown as World;
  return {
    read: toolOf<State>({ isRead: true }),
    write: toolOf<State>({ isRead: false }),
    note: toolOf<State>({ isRead: false, isNote: true }),
    lookup: lookupIn<State>(),
    define,
  };
}
