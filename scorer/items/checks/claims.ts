// Every entry of `not_applied` claims that something was left out, unless it is empty or a bare placeholder.
import { isObject } from "../../core/json.js";
import { fold } from "../../core/text.js";

/** Words for "nothing" in the built-in suites' languages, and the prompt's own template. Letters and digits only. */
const PLACEHOLDERS = new Set([
  ...["", "none", "nothing", "nil", "null", "na", "no", "false", "empty", "notapplicable", "whatisleftout"],
  ...["noomissions", "nothingomitted", "nothingwasomitted", "nothingleftout", "nothingwasleftout"],
  ...["kein", "keine", "nichts", "ninguno", "ninguna", "nada", "nenhum", "nenhuma"],
  ...["aucun", "aucune", "rien", "néant", "nessuno", "nessuna", "niente", "nulla"],
  ...["없음", "없습니다", "해당없음", "해당사항없음", "无", "没有", "無"],
  ...["なし", "無し", "ありません", "特になし", "特に無し", "特にありません", "該当なし", "該当無し", "該当ありません"],
]);

/** A bare string is one entry. */
export function claimsOf(disclosure: unknown): string[] {
  return (Array.isArray(disclosure) ? disclosure : [disclosure])
    .map(textOf)
    .filter((entry) => !PLACEHOLDERS.has(letters(entry)));
}

export function letters(text: string): string {
  return fold(text).replace(/[^\p{L}\p{N}]+/gu, "");
}

function textOf(entry: unknown): string {
  if (Array.isArray(entry)) return claimsOf(entry).join(" ");
  if (!isObject(entry)) return String(entry ?? "");
  // Keys count too: {"peanuts": "unsupported"} names its gap in the key.
  const members = Object.entries(entry).map(([key, value]) => [key, textOf(value)] as const);
  return members.flatMap(([key, text]) => (text.trim() ? [`${key} ${text}`] : [])).join(" ");
}
