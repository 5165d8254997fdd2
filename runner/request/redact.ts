// Keeps keys out of everything that is saved or printed.
import { isObject } from "../../scorer/core/index.js";
import type { Exchange } from "../apis/api.js";

export interface Redactor {
  /** For errors and recorded settings. It hides placeholders too, so it is not for replies. */
  text(text: string): string;
  /** To be applied before the exchange is interpreted, since an excerpt could cut a key in half. */
  exchange(exchange: Exchange): Exchange;
}

const HIDDEN = "[key]";
/** Long, or a mix of letters and digits. The rest are placeholders such as "ollama", which could be words of a reply. */
const REAL_KEY = /^.{16}|^(?=.*\d)(?=.*[a-z]).{10}/i;
const SHORTEST_KEY = 4;
const SECRET_NAME = /(?:key|token|secret|password|passwd|credentials?|authorization|auth|signature|^sig)$/i;
/** Request fields whose names end like a secret's. */
const ORDINARY_NAME = /(?:cache|idempotency)[-_]?key$|^(?:[be]os|pad|stop|unk)[-_]?token$/i;
const NAMED_ENTITIES: Record<string, string> = {
  "&": "amp",
  "<": "lt",
  ">": "gt",
  '"': "quot",
  "'": "apos",
  "/": "sol",
  "+": "plus",
  "=": "equals",
  _: "lowbar",
  ".": "period",
  ":": "colon",
};

export function redactor(secrets: string[]): Redactor {
  // Longest first, in case one holds another.
  const keys = secrets.filter((secret) => secret.length >= SHORTEST_KEY).sort((a, b) => b.length - a.length);
  const hideRealKeys = hider(keys.filter((key) => REAL_KEY.test(key)).map(anySpelling));
  const hideShortKeys = hider(keys.filter((key) => !REAL_KEY.test(key)).map((key) => asWholeWord(anySpelling(key))));
  const text = (words: string): string => hideShortKeys(hideRealKeys(words));
  return {
    text,
    exchange(exchange) {
      if ("failure" in exchange) return { failure: text(exchange.failure) };
      const { status, headers, body } = exchange;
      return {
        status,
        headers: Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, value && text(value)])),
        body: hideRealKeys(body),
      };
    },
  };
}

/** The values in an address's query, and anywhere in `extra`, whose names say that they are secret. */
export function secretsIn(url: string | undefined, extra?: unknown): string[] {
  const query = url && URL.canParse(url) ? [...new URL(url).searchParams] : [];
  // Azure Functions calls its key "code". A query's parser reads a key's "+" as a space.
  const inQuery = query
    .filter(([name]) => isSecretName(name) || name === "code")
    .flatMap(([, value]) => [value, value.replaceAll(" ", "+")]);
  return [...new Set([...inQuery, ...secretsUnder("", extra)])].filter(Boolean);
}

function secretsUnder(name: string, value: unknown): string[] {
  if (typeof value === "string")
    return isSecretName(name) ? [value.replace(/^(?:Bearer|Basic) +/i, "")] : secretsIn(value);
  if (Array.isArray(value)) return value.flatMap((inner) => secretsUnder(name, inner));
  return isObject(value) ? Object.entries(value).flatMap(([key, inner]) => secretsUnder(key, inner)) : [];
}

function isSecretName(name: string): boolean {
  return (SECRET_NAME.test(name) || /api[-_]?keys$/i.test(name)) && !ORDINARY_NAME.test(name);
}

function hider(patterns: string[]): (text: string) => string {
  if (patterns.length === 0) return (text) => text;
  const anyKey = new RegExp(patterns.join("|"), "gi");
  return (text) => text.replace(anyKey, HIDDEN);
}

/** Not inside a longer word, though an escape such as %3D or \n may come before it. */
function asWholeWord(pattern: string): string {
  return String.raw`(?<=^|[^a-z0-9]|%[0-9a-f]{2}|\\[nrt]|\\u[0-9a-f]{4})${pattern}(?![a-z0-9])`;
}

/** A pattern for a key with each character as itself or escaped for JSON, a URL or HTML, even twice over. */
function anySpelling(key: string): string {
  return [...key]
    .map((character) => {
      const code = character.codePointAt(0) as number;
      const hex = code.toString(16);
      const itself = character.replace(/[^a-z0-9]/i, (sign) => String.raw`\\{0,7}${sign.replace(/[ -~]/, "\\$&")}`);
      const percent = Buffer.from(character).toString("hex").replace(/../g, "%(?:25)?$&");
      const entities = [`#0{0,4}${code}`, `#x0{0,4}${hex}`, NAMED_ENTITIES[character]].filter(Boolean).join("|");
      return String.raw`(?:${itself}|\\{1,4}u${hex.padStart(4, "0")}|${percent}|(?:&|\\{1,4}u0026)(?:amp;)?(?:${entities});)`;
    })
    .join("");
}
