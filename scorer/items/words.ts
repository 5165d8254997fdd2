// The answer in words of a reply without a call. What the words say is not judged.
import type { Generation } from "../records/records.js";
import { contentsOf } from "../reply/text.js";

/** Any other ending, such as a cap or a filter, means that the model did not finish. */
const OWN_ENDING = /^(?:stop(?:_sequence)?|end_turn|eos(?:_token)?|completed?)$/i;
const MARKUP = /<\|start\|>assistant|<\|channel\|>final|<[^<>\s]{1,40}>/g;
const CODE = /```[^`]*```|`[^`\n]*`/g;
/** What is left of broken JSON, code or bytes. */
const DEBRIS = /[{}\ufffd]|```|(?![\t\n\r])\p{Cc}/u;
/** Scripts without spaces count by character. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]|[\p{L}\p{M}]+/gu;
const WORDS_LOOKED_AT = 200;
/** A model that loops uses each of its words more often than this. */
const MOST_USES = 8;

/** Without its reasoning. Absent if the reply is no such answer. */
export function answerInWords({
  reply,
  finish_reason,
}: Pick<Generation, "reply" | "finish_reason">): string | undefined {
  if (!reply || (finish_reason && !OWN_ENDING.test(finish_reason))) return undefined;
  const { pieces, answerStart } = contentsOf(reply, []);
  const text = reply.slice(answerStart).replace(MARKUP, " ").replace(CODE, " ");
  if (pieces.length > 0 || DEBRIS.test(text)) return undefined;
  const words = text.toLowerCase().match(WORD) ?? [];
  const last = words.slice(-WORDS_LOOKED_AT);
  const distinct = new Set(last).size;
  const isMostlyLetters = 2 * words.join("").length > text.replace(/[\s\p{N}]/gu, "").length;
  const isSpeech = isMostlyLetters && distinct >= 2 && last.length <= distinct * MOST_USES;
  return isSpeech ? reply.slice(answerStart).trim() : undefined;
}
