import { fold } from "../../core/text.js";

const DIGIT = /\d/;

/** `bent_spear`, `bent-spear` and `bent spear` are one phrase. */
const phrase = (text: string): string => fold(text).replace(/[_\s]+|(?<=\p{L})-(?=\p{L})/gu, " ");

const phrased = new WeakMap<string[], string[]>();

/** A term may be part of a word, as a stem is, but not part of a number: 20 is not in 2027. */
export function mentionsAny(text: string, terms: string[]): boolean {
  const whole = phrase(text);
  const parts = phrased.get(terms) ?? terms.map(phrase);
  phrased.set(terms, parts);
  return parts.some((part) => holds(whole, part));
}

function holds(whole: string, part: string): boolean {
  const startsWithDigit = DIGIT.test(part.charAt(0));
  const endsWithDigit = DIGIT.test(part.slice(-1));
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) {
    // One leading zero leaves the number as it is: 9:30 is in 09:30.
    const continuesLeft = startsWithDigit && /(?:[1-9]|\d0)$/.test(whole.slice(Math.max(at - 2, 0), at));
    const continuesRight = endsWithDigit && DIGIT.test(whole.charAt(at + part.length));
    if (!continuesLeft && !continuesRight) return true;
  }
  return false;
}
