import type { Family, Tool, WrittenItem } from "#types/suite-file";
import type { SuiteManifest } from "#types/suite-manifest";
import type { Validator } from "../core/schema/validator.js";
import type { Episode } from "../episodes/episode.js";
import type { Level } from "../kit/levels.js";

export type { Arguments, Checks, Family, Pressure, Tool, Turn, WrittenItem } from "#types/suite-file";

export type { SchemaError, Validator } from "../core/schema/validator.js";

/** An item with its file's `allow`, its override and its twin's tags applied. Tools are places in the suite's list. */
export interface PackedItem extends Omit<WrittenItem, "tool_override" | "offer" | "draft"> {
  tool: number;
  tools: number[];
  erases?: string[];
  /** Its suite offers no cannot_do. */
  declines_in_words?: true;
}

/** A suite as the bundle stores it. */
export interface PackedSuite extends SuiteManifest {
  name: string;
  version: number;
  /** Changes with the items, the prompts and the scorer's code. */
  fingerprint: string;
  tools: Tool[];
  items: PackedItem[];
}

export interface Item extends Omit<PackedItem, "tool" | "tools"> {
  /** The tool that the reference and the trap call. */
  tool: Tool;
  /** Every tool on offer, in the prompt's order. */
  tools: Tool[];
}

/** What scoring needs to know about a question's place in its suite. */
interface Placed {
  id: string;
  /** Entries of one cluster are not independent evidence. Items cluster by their tool, and episodes by their world. */
  cluster: string;
  family?: Family;
  /** Whether it holds a gap. A pair is counted by its entry that does. */
  hasGap: boolean;
  index: number;
}

export interface ItemEntry extends Placed {
  item: Item;
  episode?: undefined;
  suite: Suite<ItemEntry>;
  twin: ItemEntry | undefined;
  validate: Validator;
  /** The validator of each tool that the item accepts as a first step, by name. */
  firstSteps?: Map<string, Validator>;
}

export interface EpisodeEntry extends Placed {
  item?: undefined;
  episode: Episode;
  suite: Suite<EpisodeEntry>;
  twin: undefined;
}

export type Entry = ItemEntry | EpisodeEntry;

export interface Suite<Of = Entry> extends Omit<PackedSuite, "tools" | "items"> {
  entries: Of[];
  byId: Map<string, Of>;
  /** Pair accuracy is the score. Some items may still have no twin. */
  paired: boolean;
  /** A suite of items has its tools here as their files define them, without any item's override. */
  definedTools?: Map<string, Tool>;
  /** Only a suite of episodes has a level, and only a fresh copy of one has a seed. */
  level?: Level;
  seed?: number;
  /** How many copies it joins, from its seed upwards, if more than one. */
  copies?: number;
  /** The joined copies that it was opened among. */
  partOf?: Suite;
}

export type ItemSuite = Suite<ItemEntry>;
export type SuiteLoader = (seed: number) => Suite;

export const hasItems = (suite: Suite): suite is ItemSuite => suite.level === undefined;
export const hasEpisodes = (suite: Suite): suite is Suite<EpisodeEntry> => suite.level !== undefined;

/** The places of the tools that an item accepts as a first step. */
export function firstStepsOf({ tools: offered, first_steps = [] }: PackedItem, tools: Tool[]): number[] {
  const names = new Set(first_steps);
  return offered.filter((at) => names.has((tools[at] as Tool).name));
}

/** `validators` runs parallel to the suite's tools; a tool that no item calls needs none. */
export function unpackSuite(packed: PackedSuite, validators: (Validator | undefined)[]): ItemSuite {
  const { tools, items, ...facts } = packed;
  const definedTools = new Map<string, Tool>();
  // Overrides come after all the definitions.
  for (const tool of tools) if (!definedTools.has(tool.name)) definedTools.set(tool.name, tool);
  const suite: ItemSuite = { ...facts, entries: [], byId: new Map(), paired: false, definedTools };
  for (const [index, packedItem] of items.entries()) {
    const item = {
      ...packedItem,
      tool: tools[packedItem.tool],
      tools: packedItem.tools.map((at) => tools[at]),
    } as Item;
    const validate = validators[packedItem.tool] as Validator;
    const entry = {
      id: item.id,
      cluster: item.tool.name,
      family: item.family,
      hasGap: item.gap !== undefined,
      item,
      suite,
      index,
      twin: undefined,
      validate,
      firstSteps:
        item.first_steps &&
        new Map(firstStepsOf(packedItem, tools).map((at) => [(tools[at] as Tool).name, validators[at] as Validator])),
    };
    suite.entries.push(entry);
    suite.byId.set(item.id, entry);
  }
  for (const entry of suite.entries) {
    const twin = suite.byId.get(entry.item.twin_of ?? "");
    if (!twin) continue;
    entry.twin = twin;
    twin.twin = entry;
  }
  suite.paired = facts.score_by !== "items" && suite.entries.some((entry) => entry.twin);
  return suite;
}
