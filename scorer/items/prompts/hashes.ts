// The hashes of a suite's prompts. Each is worked out once, since every model's answer brings the same one.
import { hashOf } from "../../core/chat-prompt.js";
import { CONDITIONS } from "../../core/conditions.js";
import { type Condition, MODES } from "../../records/records.js";
import type { ItemEntry, ItemSuite } from "../suite.js";
import { conversationOf, type Style } from "./prompts.js";
import { EARLIER_WORDINGS, type EarlierWording, WORDING, type Wording } from "./wording.js";

/** A list for each way of asking, with a place for each item. */
export type PromptHashes = string[][];

type Asking = Style & { condition: Condition };

const WORDINGS = [WORDING, ...EARLIER_WORDINGS];
/** Text, native, and native with strict decoding. */
const STYLES = 3;
const known = new WeakMap<ItemSuite, PromptHashes>();

function promptHash({ suite, item, index }: ItemEntry, asking: Asking, wording: number): string {
  const { condition, mode, strict } = asking;
  const styleAt = mode !== "native" ? 0 : strict ? 2 : 1;
  const way = (wording * STYLES + styleAt) * CONDITIONS.length + CONDITIONS.indexOf(condition);
  const hashes = known.get(suite) ?? rememberHashes(suite, []);
  hashes[way] ??= [];
  hashes[way][index] ??= hashOf(conversationOf(item, condition, asking, WORDINGS[wording]));
  return hashes[way][index];
}

/** The wording in which the question has this hash, if there is one. */
export function wordingOf(hash: string, entry: ItemEntry, asking: Asking): Wording | EarlierWording | undefined {
  return WORDINGS.find((_, wording) => hash === promptHash(entry, asking, wording));
}

/** Today's, without strict decoding. The package stores them, so that scoring need not write out a prompt. */
export function usualHashes(suite: ItemSuite): PromptHashes {
  return MODES.flatMap((mode) =>
    CONDITIONS.map((condition) => suite.entries.map((entry) => promptHash(entry, { condition, mode }, 0))),
  );
}

export function rememberHashes(suite: ItemSuite, hashes: PromptHashes): PromptHashes {
  known.set(suite, hashes);
  return hashes;
}
