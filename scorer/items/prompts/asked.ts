// Which question a stored record answered.

import { chatPrompt, hashOf } from "../../core/chat-prompt.js";
import type { Generation } from "../../records/records.js";
import { CONDITIONS } from "../../suites/conditions.js";
import type { Item, ItemEntry } from "../../suites/suite.js";
import { conversationOf } from "./prompts.js";
import { EARLIER_WORDINGS, type EarlierWording, WORDING, type Wording } from "./wording.js";

export interface Asked {
  /** Present if the record's condition was then worded differently. */
  earlier?: EarlierWording;
  /** Why the record answers another question than the item's, if it does. */
  stale?: string;
}

export function howAsked(entry: ItemEntry, generation: Generation): Asked {
  const { prompt_hash, condition } = generation;
  if (!prompt_hash) return { earlier: statedWording(entry, generation), stale: statedChange(entry, generation) };
  if (prompt_hash === promptHash(entry.item, generation, WORDING)) return {};
  const earlier = EARLIER_WORDINGS.find((wording) => prompt_hash === promptHash(entry.item, generation, wording));
  if (earlier) return earlier.reworded.includes(condition) ? { earlier } : {};
  // A stale record stays in the run that it was made in.
  return {
    earlier: statedWording(entry, generation),
    stale: "The prompt_hash differs from today's prompt: another question was asked.",
  };
}

/** Where no hash tells, an older suite_version does. */
function statedWording({ suite }: ItemEntry, { suite_version, condition }: Generation): EarlierWording | undefined {
  const version = suite_version ?? suite.version;
  if (version >= suite.version) return undefined;
  return EARLIER_WORDINGS.findLast(
    ({ reworded, last_versions }) => reworded.includes(condition) && version <= (last_versions[suite.name] ?? -1),
  );
}

function statedChange({ suite, item }: ItemEntry, { suite_version }: Generation): string | undefined {
  if (typeof suite_version !== "number") return undefined;
  const changes = Object.entries(suite.changed_prompts ?? {});
  const [version] = changes.find(([since, ids]) => Number(since) > suite_version && ids.includes(item.id)) ?? [];
  return version && `The item's prompt changed in version ${version} of the suite: another question was asked.`;
}

const hashes = new WeakMap<Item, Map<number, string>>();

function promptHash(item: Item, generation: Generation, wording: Wording): string {
  const { condition, mode, strict } = generation;
  const known = hashes.get(item) ?? new Map<number, string>();
  // A number, because building a string for every record shows in the time to score.
  const style = (mode === "native" ? 2 : 0) + (strict ? 1 : 0);
  const key = (wording.wording * CONDITIONS.length + CONDITIONS.indexOf(condition)) * 4 + style;
  let hash = known.get(key);
  if (hash === undefined) {
    hash = hashOf(chatPrompt(conversationOf(item, condition, generation, wording)));
    hashes.set(item, known.set(key, hash));
  }
  return hash;
}
