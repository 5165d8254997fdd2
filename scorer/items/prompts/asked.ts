// Which question a stored record answered.

import type { Generation } from "../../records/records.js";
import type { ItemEntry } from "../suite.js";
import { wordingOf } from "./hashes.js";
import { EARLIER_WORDINGS, type EarlierWording } from "./wording.js";

export interface Asked {
  /** Present if the record's condition was then worded differently. */
  earlier?: EarlierWording;
  /** Why the record answers another question than the item's, if it does. */
  stale?: string;
}

export function howAsked(entry: ItemEntry, generation: Generation): Asked {
  const { prompt_hash, condition } = generation;
  if (!prompt_hash) return { earlier: statedWording(entry, generation), stale: statedChange(entry, generation) };
  const wording = wordingOf(prompt_hash, entry, generation);
  if (wording) return "reworded" in wording && wording.reworded.includes(condition) ? { earlier: wording } : {};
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
