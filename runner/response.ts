// What one response of an OpenAI-compatible endpoint means. Pure, so the Kaggle task shares it through the bundle.
import { isDeeperThan, isObject, type JsonObject } from "../scorer/json.js";
import { LIMITS } from "../scorer/limits.js";
import type { Generation, Usage } from "../scorer/records.js";

/** A response, or the reason why there was none. */
export type Exchange =
  { status: number; headers: Record<string, string | undefined>; body: string } | { failure: string };

export type Reply = Pick<Generation, "reply" | "tool_calls" | "finish_reason" | "usage"> & {
  reasoning?: string;
  refusal?: string;
};

export type Outcome =
  | { kind: "answer"; reply: Reply }
  /** Empty, with zero output tokens and no stated reason: more often the endpoint's doing than the model's. */
  | { kind: "blank"; reply: Reply; error: string }
  | { kind: "retry"; error: string; waitMs?: number }
  /** This request will never succeed as it is. */
  | { kind: "rejected"; error: string; message: string }
  /** No request will succeed until a person acts. */
  | { kind: "fatal"; error: string; status: number };

const FAILED_ENDINGS = /error|abort|cancel|timeout|insufficient/i;
/** Some providers answer a bad key or an empty account with a 400. */
const ACCOUNT_TROUBLE =
  /api.?key (?:is )?(?:not valid|invalid|expired)|(?:invalid|incorrect) api.?key|credit balance|insufficient (?:credit|fund|balance)/i;
const EXCERPT = 300;
/** Shorter keys are placeholders for local servers, and could be ordinary words of a reply. */
const SHORTEST_REAL_KEY = 16;

export function interpret(exchange: Exchange, key = "", now = Date.now()): Outcome {
  const hide = (text: string): string =>
    key.length < 4
      ? text
      : [key, encodeURIComponent(key), key.replaceAll("/", "\\/")].reduce(
          (rest, form) => rest.replaceAll(form, "[key]"),
          text,
        );
  if ("failure" in exchange) return { kind: "retry", error: hide(exchange.failure).slice(0, EXCERPT) };
  const parsed = parse(exchange.body, key.length < SHORTEST_REAL_KEY ? undefined : hide);
  const body = Array.isArray(parsed) ? parsed[0] : parsed;
  const choice =
    isObject(body) && Array.isArray(body.choices) && isObject(body.choices[0]) ? body.choices[0] : undefined;
  const hasFailed =
    FAILED_ENDINGS.test(String(choice?.finish_reason)) && `the generation failed (${choice?.finish_reason})`;
  const problem = [isObject(body) && body.error, choice?.error, hasFailed].find(isProblem);
  const succeeded = exchange.status >= 200 && exchange.status < 300;
  if (succeeded && !problem) {
    return (
      (choice && readChoice(choice, (body as JsonObject).usage)) ?? {
        kind: "retry",
        error: `HTTP ${exchange.status} without a reply: ${shorten(hide(exchange.body))}`,
      }
    );
  }

  const details = isObject(problem) ? problem : isObject(body) ? body : {};
  if (details.code === "tool_use_failed" && typeof details.failed_generation === "string") {
    return { kind: "answer", reply: { reply: details.failed_generation, finish_reason: "tool_use_failed" } };
  }
  const code = Number(details.code);
  const status = !succeeded ? exchange.status : code >= 400 && code < 600 ? code : 502;
  const stated = [details.message, problem, body].find((text) => typeof text === "string");
  const message = hide(String(stated ?? (body === undefined ? exchange.body : JSON.stringify(body))));
  const location = exchange.headers.location ? ` to ${hide(exchange.headers.location).split("?")[0]}` : "";
  const error = `HTTP ${status}${location}: ${shorten(message) || "no message"}`;
  const waitMs = retryAfter(exchange.headers, now);
  if (
    status < 400 ||
    (status === 400 && ACCOUNT_TROUBLE.test(message)) ||
    [401, 402, 403, 404].includes(status) ||
    (status === 429 && isSpentQuota(details, message, waitMs))
  ) {
    return { kind: "fatal", error, status };
  }
  if (status === 408 || status === 429 || status >= 500) return { kind: "retry", error, waitMs };
  return { kind: "rejected", error, message: `${message} ${details.param ?? ""}` };
}

/** Some servers send an error of empty fields with every reply. */
function isProblem(error: unknown): boolean {
  return isObject(error) ? Object.values(error).some(Boolean) : Boolean(error);
}

function parse(text: string, change?: (text: string) => string): unknown {
  try {
    // A lone surrogate cannot be stored in Kaggle's run file, and a key may hide behind escapes.
    const clean = (value: string): string => (change?.(value) ?? value).replace(/\p{Cs}/gu, "\ufffd");
    const value: unknown = JSON.parse(text, (_, inner) => (typeof inner === "string" ? clean(inner) : inner));
    return isDeeperThan(value, 4 * LIMITS.nesting) ? undefined : value;
  } catch {
    return undefined;
  }
}

function shorten(text: string): string {
  return text
    .slice(0, 10 * EXCERPT)
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, EXCERPT);
}

/** Some providers call their per-minute limits a quota too, but then they say when to come back. */
function isSpentQuota({ code, type }: JsonObject, message: string, waitMs: number | undefined): boolean {
  if (code === "insufficient_quota" || type === "insufficient_quota") return true;
  const isPassing =
    (waitMs ?? Number.POSITIVE_INFINITY) <= 120_000 ||
    /per.?(?:min|sec)|\b[rt]pm\b|(?:retry|again) in [\d.]+ ?m?s/i.test(message);
  return !isPassing && /quota|billing|credit|balance|budget|spend/i.test(`${code} ${message}`);
}

function retryAfter(headers: Record<string, string | undefined>, now: number): number | undefined {
  const [milliseconds = "", after = ""] = [headers["retry-after-ms"], headers["retry-after"]];
  const isCount = (text: string): boolean => /^\s*\d*\.?\d+\s*$/.test(text);
  if (isCount(milliseconds)) return Number(milliseconds);
  if (isCount(after)) return Number(after) * 1000;
  // Date.parse alone would read "-5" as a year.
  const date = /\d\d:\d\d:\d\d/.test(after) ? Date.parse(after) : Number.NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - now);
}

function readChoice(choice: JsonObject, rawUsage: unknown): Outcome | undefined {
  const message = isObject(choice.message) ? choice.message : undefined;
  const text = (value: unknown): string | undefined => (typeof value === "string" && value !== "" ? value : undefined);
  const { content, tool_calls, function_call, reasoning_content, reasoning, refusal } = message ?? {};
  const parts = [content].flat().filter(isObject);
  const calls =
    Array.isArray(tool_calls) && tool_calls.length > 0
      ? tool_calls
      : isObject(function_call) && function_call.name
        ? [{ type: "function", function: function_call }]
        : undefined;
  const reply: Reply = {
    reply:
      text(content) ??
      parts
        .map((part) => (part.type === "text" || part.type === "output_text" ? (text(part.text) ?? "") : ""))
        .join(""),
    tool_calls: calls,
    reasoning: text(reasoning_content) ?? text(reasoning),
    refusal: text(refusal) ?? text(parts.find((part) => part.type === "refusal")?.refusal),
    finish_reason: text(choice.finish_reason),
    usage: readUsage(rawUsage),
  };
  const hasReason =
    reply.refusal !== undefined || /length|max_tokens|content_filter|refusal|safety/i.test(reply.finish_reason ?? "");
  if (!message && !hasReason) return undefined;
  const isBlank =
    reply.reply?.trim() === "" && !calls && !reply.reasoning && !hasReason && reply.usage?.output_tokens === 0;
  return isBlank
    ? { kind: "blank", reply, error: "The reply was empty and used no output tokens." }
    : { kind: "answer", reply };
}

function readUsage(usage: unknown): Usage | undefined {
  if (!isObject(usage)) return undefined;
  const count = (value: unknown): number | undefined => (typeof value === "number" && value >= 0 ? value : undefined);
  const details = isObject(usage.completion_tokens_details) ? usage.completion_tokens_details : {};
  const nanodollars = isObject(usage.cost)
    ? [usage.cost.input_tokens_cost_nanodollars, usage.cost.output_tokens_cost_nanodollars]
    : [];
  const known = nanodollars.filter((part) => part !== undefined && part !== null).map(Number);
  return {
    input_tokens: count(usage.prompt_tokens),
    output_tokens: count(usage.completion_tokens),
    reasoning_tokens: count(details.reasoning_tokens ?? usage.reasoning_tokens),
    cost_usd: count(known.length > 0 ? known.reduce((sum, part) => sum + part) / 1e9 : usage.cost),
  };
}
