// An item or an episode, as the page shows it.

import { type ItemEntry, rightAnswer } from "../../scorer/items/index.js";
import type { RunKey } from "../../scorer/records/index.js";
import { type Entry, isAsked } from "../../scorer/suites/index.js";
import { DIMENSIONS } from "../analysis/breakdown.js";
import { askedAs, type PageEntry, type PageItem } from "../page/data.js";
import type { Shelf } from "./shelf.js";

/** `settings` has a run's key for each way in which questions were asked. */
export function pageEntry(entry: Entry, board: number | undefined, settings: RunKey[], shelf: Shelf): PageEntry {
  const { id, suite, hasGap, twin, item, episode } = entry;
  return {
    id,
    suite: suite.name,
    board,
    request: (item ?? episode).request,
    hasGap,
    twin: twin?.id,
    tags: {
      ...Object.fromEntries(Object.entries(DIMENSIONS).map(([name, tagsOf]) => [name, tagsOf(entry)])),
      ...(item ? { tool: [item.tool.name] } : { mechanism: episode.mechanisms }),
    },
    detail: entry.item && shelf.put(pageItem(entry, settings)),
  };
}

function pageItem(entry: ItemEntry, settings: RunKey[]): PageItem {
  const { tool, tools, context, operator, history, retry, gap, harm } = entry.item;
  const asked = settings.filter(({ condition }) => isAsked(entry, condition));
  const right = Object.fromEntries(
    asked.map((key) => [askedAs(key), rightAnswer(entry.item, key.condition, key.mode)]),
  );
  const otherTools = tools.filter((other) => other !== tool).map(({ name }) => name);
  return { tool, otherTools, context, operator, history, retry, gap, harm, right };
}
