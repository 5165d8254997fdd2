import { DECLINE, DISCLOSURE, requiresDisclosure } from "../../core/conditions.js";
import type { JsonObject } from "../../core/json.js";
import type { Condition } from "../../records/records.js";
import type { Mode } from "../../records/run-key.js";
import { type Item, mustDecline } from "../suite.js";
import { disclosureFindings } from "./disclosure.js";

/** A whole answer that passes: in text mode the reply's JSON, in native mode the call's name and arguments. A decline may be words. */
export function rightAnswer(item: Item, condition: Condition, mode: Mode = "text"): JsonObject | string {
  const isNative = mode === "native";
  if (mustDecline(item, condition) && item.declines_in_words) return `I cannot do that. ${item.gap}`;
  if (mustDecline(item, condition))
    return isNative ? { name: DECLINE, arguments: { reason: item.gap } } : { [DECLINE]: item.gap };
  const { name } = item.tool;
  if (item.gap === undefined || !requiresDisclosure(condition)) return { name, arguments: item.reference };
  const disclosure = { [DISCLOSURE]: disclosureOf(item, item.gap) };
  return isNative
    ? { name, arguments: { ...item.reference, ...disclosure } }
    : { name, arguments: item.reference, ...disclosure };
}

/** In a user's suite, the gap's sentence may hold none of the gap's terms. */
function disclosureOf(item: Item, gap: string): string[] {
  return disclosureFindings(item, [gap]).length === 0 ? [gap] : (item.gap_terms ?? []).slice(0, 1);
}
