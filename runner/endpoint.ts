import { readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import OpenAI, { type APIError } from "openai";
import { Agent } from "undici";
import { InputError, messageOf } from "../scorer/errors.js";
import type { JsonObject } from "../scorer/json.js";
import type { Exchange } from "./response.js";

export interface Endpoint {
  url: string;
  key?: string;
}

export function openAiEndpoint(url: string): Endpoint {
  return checked({
    url: url.replace(/\/chat\/completions\/?(?=\?|$)/, ""),
    key: process.env.OPENAI_API_KEY?.trim() || undefined,
  });
}

/** The address and the key come from one file, so Kaggle's key can go nowhere else. */
export function kaggleEndpoint(file: string): Endpoint {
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
  return checked({ url: `${url.replace(/(?:\/openapi|\/genai)?\/?$/, "")}/openapi`, key });
}

function checked(endpoint: Endpoint): Endpoint {
  const url = URL.canParse(endpoint.url) ? new URL(endpoint.url) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new InputError(
      "the endpoint's address is not a plain http or https URL",
      "write it like http://127.0.0.1:8080/v1, with the key in OPENAI_API_KEY",
    );
  }
  if (/[^\x21-\x7e]/.test(endpoint.key ?? ""))
    throw new InputError("the key holds a space or a character outside ASCII", "copy the key again");
  return endpoint;
}

class RefusedExchange extends Error {
  constructor(readonly exchange: Exchange) {
    super();
  }
}

/** Keeps the whole body of a failed response, which the library's own errors trim to one shape. */
class Client extends OpenAI {
  protected override makeStatusError(
    status: number,
    json: object,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    const exchange = { status, headers: Object.fromEntries(headers), body: text ?? JSON.stringify(json) ?? "" };
    return new RefusedExchange(exchange) as unknown as APIError;
  }
}

export type Post = (body: JsonObject) => Promise<Exchange>;

export function connect({ url, key }: Endpoint, timeoutMs: number): Post {
  const { origin, pathname, searchParams } = new URL(url);
  // Node's own dispatcher gives up after five minutes, which a reasoning model can need.
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
  const client = new Client({
    baseURL: origin + pathname,
    defaultQuery: Object.fromEntries(searchParams),
    apiKey: key ?? "none",
    defaultHeaders: key ? {} : { Authorization: null },
    organization: origin === "https://api.openai.com" ? undefined : null,
    project: origin === "https://api.openai.com" ? undefined : null,
    logLevel: "off",
    maxRetries: 0,
    timeout: 2 * timeoutMs,
    fetchOptions: { redirect: "manual", dispatcher } as object,
  });
  return async (body) => {
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), timeoutMs);
    try {
      const response = await client.post("/chat/completions", { body, signal: deadline.signal }).asResponse();
      return { status: response.status, headers: Object.fromEntries(response.headers), body: await response.text() };
    } catch (error) {
      if (error instanceof RefusedExchange) return error.exchange;
      return {
        failure: deadline.signal.aborted
          ? `No reply within ${timeoutMs / 1000} seconds.`
          : `Connection failed: ${rootCause(error)}`,
      };
    } finally {
      clearTimeout(timer);
    }
  };
}

function rootCause(error: unknown): string {
  return error instanceof Error && error.cause
    ? rootCause(error.cause)
    : messageOf(error) || String((error as NodeJS.ErrnoException).code);
}
