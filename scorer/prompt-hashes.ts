// Rendering a prompt only to compare its hash would take a third of a small run's time, so the build works them out.
import { CONDITIONS } from "./conditions.js";
import { renderQuestion, type Style } from "./prompts.js";
import { type Condition, MODES } from "./records.js";
import type { Entry, Item } from "./suite.js";

/** Every hash but those of strict decoding, which is rare. */
export function promptHashes(item: Item): string[] {
  return MODES.flatMap((mode) => CONDITIONS.map((condition) => renderQuestion(item, condition, { mode }).prompt_hash));
}

export function promptHash({ item, hashes }: Entry, condition: Condition, style: Style): string {
  const row = style.mode !== "native" ? 0 : style.strict ? 2 : 1;
  const at = row * CONDITIONS.length + CONDITIONS.indexOf(condition);
  hashes[at] ??= renderQuestion(item, condition, style).prompt_hash;
  return hashes[at];
}
