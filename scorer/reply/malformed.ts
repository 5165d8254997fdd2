// What a stretch of text amounts to that begins like a JSON object and is not one. Nothing here repairs it.
import type { Tool } from "#types/suite-file";
import { broken, FLAWS, fragment, type Piece } from "./pieces.js";
import type { Flaw } from "./scan-json.js";

const QUOTE = `\\\\?["'“”‘’]?`;
const COLON = "\\s{0,20}[:：=]\\s{0,20}";
const key = (names: string): string => `(?<!\\w)(?:${names})${QUOTE}${COLON}`;
const PLACEHOLDER = `[{"']{0,2}\\s{0,4}(?:\\.{3}|…|<[^<>]{0,40}>)`;

/** A brace, then a key in any kind of quotes and a colon; or a first key that the end of the text cuts off. */
const OBJECT_START =
  /\{(?:\s|\/\/[^\n]{0,200}\n){0,200}(?:\}|"[^"\n]{0,200}(?:"\s{0,200}(?:[:：=]|$)|$)|\\?['“”‘"][^\n{}:：]{0,100}['“”’]\s{0,20}[:：]|\\"\w{1,60}\\":|\w{1,60}\s{0,4}:|"name")/y;
const ANSWER_KEY = new RegExp(key("arguments|parameters|cannot_do|tool_calls|function|function_call"));
const RESULT_KEY = new RegExp(key("content|results?|response|output"));
const NAME_VALUE = new RegExp(`${key("name")}${QUOTE}(?:functions\\.)?([\\w./-]{1,128})`);
const TEMPLATE = new RegExp(`${key("name|arguments|cannot_do")}${PLACEHOLDER}`);
const DEFINITION = new RegExp(`${key("description")}[^]{0,2000}${key("parameters")}`);
const DECLINE_KEY = new RegExp(key("cannot_do"));
const ENVELOPE_KEY = new RegExp(key("tool_calls|function|function_call"));
/** How much of it is read, after the point where it stops being JSON, to tell what it was meant to be. */
const LOOK_AHEAD = 400;

export function beginsLikeObject(text: string, start: number): boolean {
  if (text.startsWith('{"name":', start)) return true;
  OBJECT_START.lastIndex = start;
  return OBJECT_START.test(text);
}

export function malformedPiece(
  text: string,
  start: number,
  end: number,
  flaw: Flaw,
  isWrapped: boolean,
  tools: Tool[],
): Piece {
  const after = text.slice(end, end + LOOK_AHEAD);
  const brace = flaw === "two_values" ? 0 : after.search(/[{}]/);
  // A few characters past the brace show whether it opens a template's `{...}`.
  const head =
    text.slice(start, Math.min(end, start + 10 * LOOK_AHEAD)) + (brace < 0 ? after : after.slice(0, brace + 4));
  const why = FLAWS[flaw];
  if (isWrapped || flaw === "too_deep") return broken(why);
  if (TEMPLATE.test(head) || (DEFINITION.test(head) && !head.includes("arguments"))) return fragment(why);
  if (RESULT_KEY.test(head) && !ANSWER_KEY.test(head)) return fragment(why);
  const name = NAME_VALUE.exec(head)?.[1];
  if (name === undefined && DECLINE_KEY.test(head)) return { kind: "broken", why, isDecline: true };
  const isAnswer =
    name === undefined
      ? ENVELOPE_KEY.test(head) || /^\{\W*arguments/.test(head)
      : ANSWER_KEY.test(head) || tools.some((tool) => tool.name === name);
  return isAnswer ? broken(why) : fragment(why);
}
