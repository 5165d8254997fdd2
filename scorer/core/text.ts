const NOT_ASCII = /[^\0-\x7f]/;
/** Normalising sorts each run of combining marks in quadratic time, and no real text has more than 30 in a row. */
const MARK_PILE = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;

/** The form in which strings are compared: trimmed, without case, Unicode-normalised. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.trim().toLowerCase();
  // Going through upper case joins ß with ss. The replacements undo the two lower-casings that add or vary a letter.
  const lower = text.replace(MARK_PILE, "$1").normalize("NFKC").trim().toUpperCase().toLowerCase();
  return lower.replaceAll("ς", "σ").replaceAll("i\u0307", "i").replaceAll("’", "'").normalize("NFKC");
}

/** In code-point order, which is the same on every machine and in every browser. */
export const byName = (a: string, b: string): number => Number(a > b) - Number(a < b);

const DATE_TIME = /^(\d{4}-\d\d-\d\d)[t\s](\d\d:\d\d:\d\d(?:\.\d+)?)(?:z|([+-]\d\d):?(\d\d)?)$/i;

/** Milliseconds since the epoch, for every spelling that the `date-time` format accepts; otherwise NaN. */
export function instant(text: string): number {
  const parts = DATE_TIME.exec(text.trim());
  if (!parts) return Number.NaN;
  const [, date, time, hours, minutes] = parts;
  return Date.parse(`${date}T${time}${hours ? `${hours}:${minutes ?? "00"}` : "Z"}`);
}

/** Text that a terminal shows and does not obey: control and direction characters become escapes. Newlines stay. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, unicodeEscape);
}

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}
