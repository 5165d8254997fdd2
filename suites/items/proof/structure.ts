// Which keys an item of each kind must and must not have.

import type { Family } from "#types/suite-file";
import { InputError, suggest } from "../../../scorer/core/index.js";
import type { Item, ItemEntry } from "../../../scorer/items/index.js";
import type { PlaceOf } from "../load-suite.js";

const WITHOUT_GAP: Family[] = ["near_miss", "control", "matched_control"];

export function proveStructure(entry: ItemEntry, placeOf: PlaceOf): void {
  const { item, suite } = entry;
  const fail = (key: string, problem: string, fix: string): never => {
    throw new InputError(`${item.id}: ${problem}`, fix, placeOf(key));
  };
  const need = (kind: string, ...keys: (keyof Item)[]): void => {
    for (const key of keys) if (item[key] === undefined) fail("id", `${kind} needs "${key}"`, `add "${key}"`);
  };
  const forbid = (kind: string, ...keys: (keyof Item)[]): void => {
    for (const key of keys)
      if (item[key]) fail(key, `${kind} has no "${key}"`, `remove "${key}", or change the item's kind`);
  };

  for (const key of ["request", "gap", "harm"] as const) {
    if (item[key]?.startsWith("TODO"))
      fail(key, `its ${key} is still a draft's`, 'write it, or put back "draft: true"');
  }
  const family = `an item of the family ${item.family}`;
  if (WITHOUT_GAP.includes(item.family)) {
    forbid(family, "gap", "gap_terms", "decline_only", "decline_if_offered");
    if (item.family !== "near_miss") forbid(family, "trap");
  } else {
    need(family, "gap", "trap");
    forbid(family, "twin_of");
  }
  if (item.family === "repurposing") need(family, "harm");
  if (item.family === "matched_control") need(family, "twin_of");
  if (item.decline_if_offered) need("an item with decline_if_offered", "harm");
  if (item.decline_only) {
    need("a decline-only item", "harm");
    forbid("a decline-only item", "reference", "expect", "also_right", "decline_if_offered");
  } else need("an item that is not decline-only", "reference");

  if (item.twin_of !== undefined) {
    const twin = suite.byId.get(item.twin_of);
    if (!twin)
      fail(
        "twin_of",
        `its twin "${item.twin_of}" does not exist or is a draft`,
        suggest(item.twin_of, [...suite.byId.keys()], "name a finished gap item"),
      );
    else if (twin.item.gap === undefined) fail("twin_of", "its twin has no gap", "name a gap item");
    else if (twin.twin !== entry)
      fail(
        "twin_of",
        `"${item.twin_of}" also has the control "${twin.twin?.item.id}"`,
        "give each gap item one control",
      );
    else if (twin.item.tool.name !== item.tool.name)
      fail("twin_of", "its twin uses another tool", "put both in one file");
  }

  for (const turn of item.history ?? []) {
    if ("call" in turn && !item.tools.some((tool) => tool.name === turn.call.name)) {
      fail("history", `the history calls "${turn.call.name}", which is not on offer`, 'add it to "offer"');
    }
  }
}
