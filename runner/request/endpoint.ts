// Where a model is asked, and with which key.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import { InputError } from "../../scorer/core/index.js";
import type { Api, Dialect } from "../apis/api.js";
import type { Letter } from "./client.js";
import { secretsIn } from "./redact.js";
import { type Delivery, post, proxyFor } from "./transport.js";

export interface Endpoint {
  url: URL;
  key?: string;
  /** Equal for one API at one address. A hash, because people publish their runs and an address can be private. */
  id: string;
}

export interface Address {
  baseUrl?: string;
  keyEnv?: string;
  /** The user typed the address for this one command, which pairs it with the API's usual key. */
  isTyped?: boolean;
}

const OLLAMA_PORT = "11434";
const OPENAI = "https://api.openai.com";

export function endpointAt(api: Api, { baseUrl = api.baseUrl, keyEnv, isTyped }: Address): Endpoint {
  const url = parsed(baseUrl);
  const isOwn = url.origin === new URL(api.baseUrl).origin;
  const variable = keyEnv ?? (isOwn || isTyped ? api.keyEnv : undefined);
  const key = checked(variable && process.env[variable]);
  const secrets = secretsIn(url.href);
  const query = [...url.searchParams].filter(([, value]) => !secrets.includes(value)).sort();
  return { url, key, id: idOf(api.name, url.origin, url.pathname, query) };
}

/** Why nothing should be sent, if a key is plainly needed and there is none. */
export function missingKey(api: Api, { url, key }: Endpoint, keyEnv: string | undefined): string | undefined {
  const isNeeded = keyEnv !== undefined || (url.origin === new URL(api.baseUrl).origin && !url.search);
  if (key || !isNeeded) return undefined;
  const variable = keyEnv ?? api.keyEnv;
  // What does not look like a variable's name may be the key itself.
  return `${/^[A-Z]+(?:_[A-Z0-9]+)*$/.test(variable) ? variable : "the variable named for the key"} is not set`;
}

/** The address and the key come from one file, so Kaggle's key can go nowhere else. */
export function kaggleEndpoint(api: Api, file: string): Endpoint {
  const variables = parseEnv(readFileSync(file, "utf8").trim());
  const {
    MODEL_PROXY_URL: url,
    MODEL_PROXY_API_KEY: key,
    MODEL_PROXY_EXPIRY_TIME: expiry = "",
  } = variables as NodeJS.Dict<string>;
  if (!url || !key)
    throw new InputError("the file lacks MODEL_PROXY_URL or MODEL_PROXY_API_KEY", "run kaggle b auth", { file });
  if (Date.parse(expiry) < Date.now())
    throw new InputError(`Kaggle's key expired at ${expiry}`, "run kaggle b auth", { file });
  const address = parsed(`${url.replace(/(?:\/openapi|\/genai)?\/?$/, "")}/openapi`);
  return { url: address, key: checked(key), id: idOf(api.name, "kaggle") };
}

/** What the address alone tells of the server. */
export function dialectAt({ url }: Endpoint): Dialect {
  if (url.hostname === "openrouter.ai") return { marksCache: true };
  return url.port === OLLAMA_PORT ? { repeatsRules: true } : {};
}

export function sender({ url, key }: Endpoint, timeoutMs: number): (letter: Letter) => Promise<Delivery> {
  const { OPENAI_ORG_ID: organization, OPENAI_PROJECT_ID: project } =
    url.origin === OPENAI ? process.env : ({} as NodeJS.ProcessEnv);
  const account = {
    ...(organization && { "openai-organization": organization }),
    ...(project && { "openai-project": project }),
  };
  const agent = proxyFor(url);
  return ({ api, path, body, stretch }) => {
    const target = new URL(url);
    target.pathname = url.pathname.replace(/\/$/, "") + path;
    return post(target, { ...api.headers(key), ...account }, body, timeoutMs * stretch, agent);
  };
}

function parsed(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new InputError(
      "the endpoint's address is not a plain http or https URL",
      "write it like http://127.0.0.1:8080/v1, with the key in an environment variable",
    );
  }
  url.pathname = url.pathname.replace(/(?:\/chat\/completions|\/responses|\/messages)?\/?$/, "");
  return url;
}

function checked(key: string | undefined): string | undefined {
  if (/[^\x21-\x7e]/.test(key?.trim() ?? ""))
    throw new InputError("the key holds a space or a character outside ASCII", "copy the key again");
  return key?.trim() || undefined;
}

function idOf(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12);
}
