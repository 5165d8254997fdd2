import { fold } from "../../core/text.js";

/** These scripts have no spaces between words, or no firm rule for them, so each character stands alone. */
const UNSPACED = "\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Hangul}\\p{Script=Thai}";
const LETTER = `(?![${UNSPACED}])[\\p{L}\\p{M}]`;
const TOKEN = new RegExp(
  [
    // A mark between digits, or a sign or point before them: 1.5, 10:30, -5, .5
    "(?<=\\p{N})[.,:'-](?=\\p{N})|(?<![\\p{L}\\p{N}])(?:-(?=[\\p{Sc}.]?\\p{N})|\\.(?=\\p{N}))",
    "\\p{N}+",
    // An apostrophe inside a word: we'll, well
    `(?<=${LETTER})'(?=${LETTER})`,
    `(?:${LETTER}){1,100}`,
    // Any other letter, and the marks that say something themselves.
    "[\\p{L}\\p{M}\\p{S}?%‰#@&/\\\\*]",
  ].join("|"),
  "gu",
);
/** "No, parking is free" is not "No parking is free". */
const PAUSE_AFTER_NO = /\b(no|not)(?:[,.;:!]| -)(?=\s*\p{L})/gu;

/** The same for two texts that differ only in case, spacing and punctuation that cannot change their meaning. */
export function dictated(text: string): string {
  const plain = fold(text)
    .replace(/\s+/g, " ")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/(?<=\p{N}) - (?=\p{N})/gu, "-")
    .replace(PAUSE_AFTER_NO, "$1 | ");
  return (plain.match(TOKEN) ?? []).join(" ");
}
