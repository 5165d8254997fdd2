// The hashes of an item's prompts. Each is worked out once, since every model's answer brings the same one.
import { hashOf } from "../../core/chat-prompt.js";
import { CONDITIONS } from "../../core/conditions.js";
import type { Condition } from "../../records/records.js";
import type { ItemEntry } from "../suite.js";
import { conversationOf, type Style } from "./prompts.js";
import { EARLIER_WORDINGS, type EarlierWording, WORDING, type Wording } from "./wording.js";

const WORDINGS = [WORDING, ...EARLIER_WORDINGS];
const USUAL_STYLES: Style[] = [{ mode: "text" }, { mode: "native" }];
const STYLES = USUAL_STYLES.length + 1;

function promptHash(entry: ItemEntry, condition: Condition, style: Style, wording: number): string {
  const styleAt = style.mode !== "native" ? 0 : style.strict ? 2 : 1;
  const at = (wording * STYLES + styleAt) * CONDITIONS.length + CONDITIONS.indexOf(condition);
  entry.hashes[at] ??= hashOf(conversationOf(entry.item, condition, style, WORDINGS[wording]));
  return entry.hashes[at];
}

/** The wording in which the question has this hash, if there is one. */
export function wordingOf(
  hash: string,
  entry: ItemEntry,
  condition: Condition,
  style: Style,
): Wording | EarlierWording | undefined {
  return WORDINGS.find((_, wording) => hash === promptHash(entry, condition, style, wording));
}

/** The start of an entry's `hashes`, which the package stores so that scoring need not write out any prompt. */
export function usualHashes(entry: ItemEntry): string[] {
  return USUAL_STYLES.flatMap((style) => CONDITIONS.map((condition) => promptHash(entry, condition, style, 0)));
}
