// Whose failure a failed request is, and what to do about it. One policy for every API.
import type { JsonObject } from "../../scorer/core/index.js";
import type { Fault, Request } from "./api.js";
import { allowanceFault, lengthFault } from "./limits.js";
import { objectOf, objectsOf } from "./wire.js";

export interface Failure {
  status: number;
  headers: Record<string, string | undefined>;
  /** The response's error object. */
  details: JsonObject;
  message: string;
}

/** What one API makes of a refused request, ahead of the common rules. */
export type Adapt = (failure: Failure, request: Request) => Fault | undefined;

/** Some providers answer a bad key or an empty account with a 400. */
const ACCOUNT_TROUBLE =
  /api.?key (?:is )?(?:not valid|invalid|expired)|(?:invalid|incorrect) api.?key|credit balance|insufficient (?:credit|fund|balance)|reached your specified.{0,20} usage limits|location is not supported/i;
const RESERVATION = /max estimated cost|lower the reservation/i;
const MODERATION =
  /moderat|flagged|guardrail|content.?(?:policy|filter|management)|safety|prompt injection|violates usage/i;
/** OpenAI's code and Azure's. A gateway may pass on only the message. */
const FILTERED_PROMPT = /invalid.prompt|content_filter\b/i;
/** The requests to llama.cpp or LM Studio share one cache, which they can fill between them. */
const FULL_CACHE = /context size has been exceeded/i;
/** A gateway may relay it as a 5xx, or inside a 200. */
const RATE_LIMIT = /rate.?limit|too many requests|per.min|overloaded/i;
/** Some routers give their "no such route" as a 404 for the account's settings, or a 400 for the model's name. */
const NO_SUCH_MODEL = /not a valid model|invalid model|model not exist|unknown model/i;
/** Optional fields that a model may refuse. Kaggle's SDK adds `seed` by itself. */
const OPTIONAL_FIELDS = ["temperature", "seed", "include", "prompt_cache_key", "cache_control"];

export function classify(failure: Failure, request: Request | undefined, adapt?: Adapt): Fault {
  const { status, details, message } = failure;
  const waitMs = retryAfter(failure);
  const codes = `${details.code ?? ""} ${details.type ?? ""}`;
  const words = `${message} ${codes}`;
  const allowance = request && allowanceFault(message, request.maxTokens);
  if (allowance) return allowance;
  if (status === 402 && objectOf(details.metadata).reason === "in_flight_budget_exhausted")
    return { kind: "crowded", waitMs };
  if (status === 403 && RESERVATION.test(message)) return { kind: "crowded", waitMs };
  if (FILTERED_PROMPT.test(words) && MODERATION.test(message))
    return { kind: "blank", reply: { reply: "", refusal: message, finish_reason: "content_filter" } };
  if (status === 403 && MODERATION.test(words)) return { kind: "rejected" };
  if (status < 400 || [401, 402, 403].includes(status)) return { kind: "fatal", status };
  if (status === 400 && (ACCOUNT_TROUBLE.test(message) || NO_SUCH_MODEL.test(message)))
    return { kind: "fatal", status };
  if (status === 429 || status === 529 || RATE_LIMIT.test(status >= 500 ? words : codes))
    return isSpentQuota(failure, waitMs) ? { kind: "fatal", status: 429 } : { kind: "crowded", waitMs };
  if (FULL_CACHE.test(message)) return { kind: "context", isShared: true };

  // A proxy may pass on its upstream's refusal under a status of its own, so these are read in a 5xx too.
  const adapted = request && adapt?.(failure, request);
  if (adapted) return adapted;
  const length = lengthFault(words, request?.maxTokens);
  // But a server that is short of memory speaks of lengths as well, so there only a stated room is believed at once.
  if (length && status >= 500 && !("room" in length))
    return { kind: "passing", waitMs, isOverflow: length.kind === "context" };
  const fault = length ?? (request && (refusedField(failure, request) ?? refusedSchemaRoot(failure, request)));
  if (fault) return fault;
  if ([404, 405].includes(status)) return { kind: "fatal", status };
  return status === 408 || status === 409 || status >= 500 ? { kind: "passing", waitMs } : { kind: "rejected" };
}

function refusedField(failure: Failure, { temperature, extra, dialect: { refused = [] } }: Request): Fault | undefined {
  const isSent = (name: string): boolean =>
    name !== "temperature" || (temperature ?? extra?.temperature ?? null) !== null;
  const found = OPTIONAL_FIELDS.filter((name) => isSent(name) && !refused.includes(name) && refuses(failure, name));
  return found.length > 0 ? { kind: "dialect", change: { refused: [...refused, ...found] } } : undefined;
}

function refusedSchemaRoot({ message }: Failure, { dialect }: Request): Fault | undefined {
  const isRefused = !dialect.plainSchemaRoot && /anyOf.{0,60}at the top level/.test(message);
  return isRefused ? { kind: "dialect", change: { plainSchemaRoot: true } } : undefined;
}

/** Whether the request's own field is what is refused. A message may merely quote the word, from a prompt or a schema. */
export function refuses({ details, message }: Failure, field: string): boolean {
  if (/\bschema\b|\bproperties\b|\btools[.[]/i.test(`${message} ${details.param}`)) return false;
  const name = String.raw`[\\'"\x60[(]{0,4}${field}\b[\\'"\x60\])]{0,4}`;
  const before = `(?:unsupported|unknown|unrecognized|unexpected|(?:not|n't) support(?:ed)?|invalid)(?: (?:request|keyword|the|setting|parameters?|arguments?|fields?|name|value|supplied|for))*:? ${name}`;
  const after = String.raw`(?<![\w.])${name}:?(?: (?:parameter|field|is|are|was))* (?:(?:does )?not (?:support|permitted|allowed)|unsupported|deprecated|(?:may|can) only be|must be (?:set to 1|1|greater than 0|strictly positive)\b|extra inputs)`;
  const inList = `extra_forbidden.{0,20}body['", ]+${field}['"]`;
  return details.param === field || new RegExp(`${before}|${after}|${inList}`, "i").test(message);
}

/** Some providers call their per-minute limits a quota too, but then they say when to come back. */
function isSpentQuota({ details, message }: Failure, waitMs: number | undefined): boolean {
  if (details.code === "insufficient_quota" || details.type === "insufficient_quota") return true;
  // Anthropic's spend cap. A gateway may pass on only its words, and add a wait.
  if (/spend.limit|API usage limits/i.test(`${message} ${objectOf(details.details).error_code}`)) return true;
  // Gemini names a wait of seconds even when the day's quota is spent.
  const violations = objectsOf(details.details).flatMap((detail) => objectsOf(detail.violations));
  if (violations.some(({ quotaId }) => /PerDay/.test(String(quotaId)))) return true;
  const isPassing =
    (waitMs ?? Number.POSITIVE_INFINITY) <= 120_000 ||
    /per.?(?:min|sec)|\b[rt]pm\b|(?:retry|again) in [\d.]+ ?m?s|e\.g\. check quota/i.test(message);
  return !isPassing && /quota|billing|credit|balance|budget|spend/i.test(`${details.code} ${message}`);
}

function retryAfter({ headers, details }: Failure): number | undefined {
  const inBody = objectOf(objectsOf(details.details).find((detail) => detail.retryDelay)).retryDelay;
  const milliseconds = headers["retry-after-ms"] ?? "";
  const after = headers["retry-after"] ?? String(inBody).replace(/s$/, "");
  const isCount = (text: string): boolean => /^(?:\d*\.)?\d+$/.test(text.trim());
  if (isCount(milliseconds)) return Number(milliseconds);
  if (isCount(after)) return Number(after) * 1000;
  // Date.parse alone would read "-5" as a year.
  const date = /\d\d:\d\d:\d\d/.test(after) ? Date.parse(after) : Number.NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - Date.now());
}
