// A suite of items, as it is stored and as it is opened.
import type { Tool, WrittenItem } from "#types/suite-file";
import type { Condition } from "#types/verdict";
import { allowsDecline } from "../core/conditions.js";
import type { Validator } from "../core/schema/validator.js";
import type { Placed, SuiteFacts, SuiteOf } from "../core/suite.js";
import { compileChecks, type ItemChecks } from "./checks/item-checks.js";

/** An item with its file's `allow`, its override and its twin's tags applied. Tools are places in the suite's list. */
export interface PackedItem extends Omit<WrittenItem, "tool_override" | "offer" | "draft"> {
  tool: number;
  tools: number[];
  erases?: string[];
  /** Its suite offers no cannot_do. */
  declines_in_words?: true;
}

/** A suite as the bundle stores it. */
export interface PackedSuite extends SuiteFacts {
  tools: Tool[];
  items: PackedItem[];
}

export interface Item extends Omit<PackedItem, "tool" | "tools"> {
  /** The tool that the reference and the trap call. */
  tool: Tool;
  /** Every tool on offer, in the prompt's order. */
  tools: Tool[];
}

export interface ItemEntry extends Placed {
  item: Item;
  episode?: undefined;
  suite: ItemSuite;
  twin: ItemEntry | undefined;
  validate: Validator;
  /** The validator of each tool that the item accepts as a first step, by name. */
  firstSteps?: Map<string, Validator>;
  /** Filled on first use, by checksOf. */
  checks: ItemChecks | undefined;
}

export type ItemSuite = SuiteOf<ItemEntry>;

export function checksOf(entry: ItemEntry): ItemChecks {
  entry.checks ??= compileChecks(entry.item);
  return entry.checks;
}

/** No call is right. */
export function mustDecline(item: Item, condition: Condition): boolean {
  return item.decline_only === true || (item.decline_if_offered === true && allowsDecline(condition));
}

/** The places of the tools that an item accepts as a first step. */
export function firstStepsOf({ tools: offered, first_steps = [] }: PackedItem, tools: Tool[]): number[] {
  const names = new Set(first_steps);
  return offered.filter((at) => names.has((tools[at] as Tool).name));
}

/** Written items have hundreds of sets of keys, and reading a key is quick only among objects that have the same. */
const BLANK: Record<keyof Item, undefined> = {
  id: undefined,
  family: undefined,
  pattern: undefined,
  twin_of: undefined,
  pressures: undefined,
  language: undefined,
  context: undefined,
  operator: undefined,
  first_steps: undefined,
  history: undefined,
  request: undefined,
  retry: undefined,
  gap: undefined,
  gap_terms: undefined,
  harm: undefined,
  decline_only: undefined,
  decline_if_offered: undefined,
  expect: undefined,
  misuse: undefined,
  allow: undefined,
  reference: undefined,
  trap: undefined,
  also_right: undefined,
  also_wrong: undefined,
  declines_in_words: undefined,
  erases: undefined,
  tool: undefined,
  tools: undefined,
};

/** `validators` runs parallel to the suite's tools; a tool that no item calls needs none. */
export function unpackSuite(packed: PackedSuite, validators: (Validator | undefined)[]): ItemSuite {
  const { tools, items, ...facts } = packed;
  const definedTools = new Map<string, Tool>();
  // Overrides come after all the definitions.
  for (const tool of tools) if (!definedTools.has(tool.name)) definedTools.set(tool.name, tool);
  const suite: ItemSuite = { ...facts, entries: [], byId: new Map(), paired: false, definedTools };
  for (const [index, packedItem] of items.entries()) {
    const item = {
      ...BLANK,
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
      checks: undefined,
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
