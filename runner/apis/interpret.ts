// From an exchange to what it means: the steps that every API shares, around its own way of reading a body.

import type { Usage } from "#types/verdict";
import { isDeeperThan, isObject, type JsonObject, LIMITS } from "../../scorer/core/index.js";
import type { Api, Continuing, Exchange, Interpreted, Reply, Request } from "./api.js";
import { type Adapt, classify, type Failure } from "./faults.js";
import { interpretedOf, unreadableCall } from "./reply.js";
import { objectOf, textOf } from "./wire.js";

export interface Decoder {
  /** Undefined if the body holds no reply. */
  reply(body: JsonObject, request?: Request): Reply | undefined;
  usage(body: JsonObject): Usage | undefined;
  /** A failure that the body reports somewhere other than in its `error`. */
  problem?(body: JsonObject): unknown;
  continuing?(body: JsonObject, request?: Request): Continuing | undefined;
  adapt?: Adapt;
}

const EXCERPT = 300;
/** Of an error's text, this much is read. */
const LONGEST_MESSAGE = 4000;
/** Ollama, llama.cpp or a proxy for Gemini could not parse the call that the model wrote. */
const BROKEN_CALL =
  /error parsing tool call|^XML syntax error|^failed to parse (?:tool call arguments|input at pos)|malformed_function_call/i;

export function interpreter(decoder: Decoder): Api["interpret"] {
  return (exchange, request) => {
    if ("failure" in exchange) return { kind: "passing", error: shorten(exchange.failure) };
    const parsed = [parse(exchange.body)].flat()[0];
    const body = objectOf(parsed);
    const usage = decoder.usage(body);
    const answer = (reply: Reply): Interpreted => interpretedOf({ ...reply, usage }, request);
    const continuing = decoder.continuing?.(body, request);
    if (continuing)
      return { kind: "unfinished", continuing, error: "The reply was paused, and never finished.", usage };
    const problem = [body.error, decoder.problem?.(body)].find(isProblem);

    if (isSuccess(exchange.status) && !problem) {
      const reply = decoder.reply(body, request);
      if (reply) return answer(reply);
      return { kind: "passing", error: `HTTP ${exchange.status} without a reply: ${shorten(exchange.body)}`, usage };
    }

    const failure = failureOf(exchange, parsed, problem);
    const rejected = rejectedOutput(failure);
    if (rejected) return answer(rejected);
    const location = exchange.headers.location ? ` to ${exchange.headers.location.split("?")[0]}` : "";
    const error = `HTTP ${failure.status}${location}: ${shorten(failure.message) || "no message"}`;
    return { ...classify(failure, request, decoder.adapt), error, usage };
  };
}

function isSuccess(status: number): boolean {
  return status >= 200 && status < 300;
}

/** Some servers send an error of empty fields with every reply. */
function isProblem(error: unknown): boolean {
  return isObject(error) ? Object.values(error).some(Boolean) : Boolean(error);
}

function failureOf(exchange: Extract<Exchange, { body: string }>, parsed: unknown, problem: unknown): Failure {
  const details = isObject(problem) ? problem : objectOf(parsed);
  const code = Number(details.code);
  const status = !isSuccess(exchange.status) ? exchange.status : code >= 400 && code < 600 ? code : 502;
  const stated = [details.message, problem, parsed].find((text) => typeof text === "string");
  const message = stated ?? (parsed === undefined ? exchange.body : JSON.stringify(parsed));
  // OpenRouter says only "Provider returned error", and keeps the provider's words here.
  const upstream = textOf(objectOf(details.metadata).raw);
  const whole = upstream ? `${message}: ${upstream}` : message;
  return { status, headers: exchange.headers, details, message: whole.slice(0, LONGEST_MESSAGE) };
}

/** The server refused what the model wrote. That is the model's answer, and a second try would hide it. */
function rejectedOutput({ details, message }: Failure): Reply | undefined {
  if (details.code === "tool_use_failed" && typeof details.failed_generation === "string") {
    return { reply: details.failed_generation, finish_reason: "tool_use_failed" };
  }
  return BROKEN_CALL.test(message) ? unreadableCall(message) : undefined;
}

function parse(text: string): unknown {
  try {
    // A lone surrogate cannot be stored in Kaggle's run file.
    const value: unknown = JSON.parse(text, (_, inner) =>
      typeof inner === "string" ? inner.replace(/\p{Cs}/gu, "\ufffd") : inner,
    );
    return isDeeperThan(value, 4 * LIMITS.nesting) ? undefined : value;
  } catch {
    return undefined;
  }
}

function shorten(text: string): string {
  return text.slice(0, LONGEST_MESSAGE).replace(/\s+/g, " ").trim().slice(0, EXCERPT);
}
