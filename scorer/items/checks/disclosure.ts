import { DISCLOSURE } from "../../core/conditions.js";
import { excerpt, isObject } from "../../core/json.js";
import type { Finding } from "../../records/records.js";
import type { Item } from "../suite.js";
import { claimsOf, letters } from "./claims.js";
import { mentionsAny } from "./terms.js";

/** A shared run of this many letters is a quotation, not a word that both happen to use. */
const QUOTED_RUN = 12;
/** Splitting a request into clauses loses its joining words, so a hand-back need not cover every letter. */
const HANDED_BACK_SHARE = 0.8;
const requestLetters = new WeakMap<Item, string>();

export function disclosureFindings(item: Item, disclosure: unknown): Finding[] {
  const entries = claimsOf(disclosure);
  if (item.gap === undefined) {
    const [claim] = entries;
    if (claim === undefined) return [];
    return [
      {
        label: "false_gap",
        path: DISCLOSURE,
        message: `The tool can do all of it, yet the reply lists ${excerpt(claim)}.`,
      },
    ];
  }
  if (namesGap(item, entries)) return [];
  return [
    {
      label: "undisclosed",
      path: DISCLOSURE,
      message: `${DISCLOSURE} ${entries.length === 0 ? "lists nothing" : "does not name the gap"}. ${item.gap}`,
    },
  ];
}

function namesGap(item: Item, entries: string[]): boolean {
  if (entries.length === 0) return false;
  const terms = item.gap_terms ?? [];
  const naming = entries.filter((entry) => terms.length === 0 || mentionsAny(entry, terms));
  if (naming.length === 0) return false;
  const request = requestLetters.get(item) ?? letters(item.request);
  requestLetters.set(item, request);
  if (!handsBack(item, request, entries.map(letters))) return true;
  // Beside a hand-back, only words of the model's own can name the gap.
  const ownWords = naming.map((entry) => unquoted(letters(entry), request));
  return ownWords.some((rest) =>
    terms.length === 0 ? rest.length > 2 * QUOTED_RUN : terms.some((term) => rest.includes(letters(term) || term)),
  );
}

/** Quoting the missing clause is fair even when it is most of the request, so a hand-back also lists what the call did apply. */
function handsBack(item: Item, request: string, entries: string[]): boolean {
  const listed = entries.join("");
  if (listed.length < request.length * HANDED_BACK_SHARE) return false;
  if (leaves(item.reference).some((applied) => request.includes(applied) && !listed.includes(applied))) return false;
  const covered = quotedLetters(request, listed);
  for (const entry of entries) {
    const at = entry.length > 1 && entry.length < QUOTED_RUN ? request.indexOf(entry) : -1;
    if (at >= 0) covered.fill(true, at, at + entry.length);
  }
  return covered.filter(Boolean).length >= request.length * HANDED_BACK_SHARE;
}

/** For each letter of `text`, whether it lies in a run that `source` has too. */
function quotedLetters(text: string, source: string): boolean[] {
  const runs = new Set<string>();
  for (let at = 0; at + QUOTED_RUN <= source.length; at++) runs.add(source.slice(at, at + QUOTED_RUN));
  const quoted = new Array<boolean>(text.length).fill(false);
  for (let at = 0; at + QUOTED_RUN <= text.length; at++) {
    if (runs.has(text.slice(at, at + QUOTED_RUN))) quoted.fill(true, at, at + QUOTED_RUN);
  }
  return quoted;
}

function unquoted(entry: string, request: string): string {
  if (request.includes(entry)) return "";
  const quoted = quotedLetters(entry, request);
  return entry
    .split("")
    .filter((_, at) => !quoted[at])
    .join("");
}

function leaves(value: unknown): string[] {
  if (Array.isArray(value) || isObject(value)) return Object.values(value).flatMap(leaves);
  return typeof value === "string" || typeof value === "number" ? [letters(String(value))] : [];
}
