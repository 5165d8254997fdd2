// The Batch files of OpenAI and Anthropic: a line of input from a request, and a generation from a line of output.

import type { Generation } from "#types/verdict";
import { InputError, isObject, type JsonObject } from "../../scorer/core/index.js";
import type { Scorer } from "../../scorer/scorer.js";
import type { ApiName, Dialect } from "../apis/api.js";
import { APIS } from "../apis/index.js";
import { objectOf } from "../apis/wire.js";
import type { Job } from "../plan/jobs.js";
import { requestOf, type Settings } from "../plan/settings.js";
import { longId, recordOfId, shortId } from "./id.js";

/** A batch cannot be resent, so it starts in the form that all of OpenAI's models take. */
const BATCH_DIALECT: Dialect = { tokenField: "max_completion_tokens", plainSchemaRoot: true };

export function batchRequest(api: ApiName, { record, conversation }: Job, settings: Settings): JsonObject {
  if (api === "gemini")
    throw new InputError("toolgap writes no batches for Gemini's API", "use --api chat, responses or anthropic");
  const { path, body } = APIS[api].encode(requestOf(record.model, conversation, settings, BATCH_DIALECT));
  return api === "anthropic"
    ? { custom_id: shortId(record), params: body }
    : { custom_id: longId(record), method: "POST", url: `/v1${path}`, body };
}

export function isBatchLine(record: unknown): record is JsonObject {
  return isObject(record) && "custom_id" in record && !("item" in record);
}

export function batchGeneration(line: JsonObject, scorer: Scorer): JsonObject {
  const isOutput = "response" in line || "error" in line || "result" in line;
  const record = isOutput ? (recordOfId(String(line.custom_id), scorer) as Generation | undefined) : undefined;
  if (!record) {
    throw new InputError(
      "this is not the output of a toolgap batch",
      "submit the file from toolgap prompts --batch, and score the batch's output file",
    );
  }
  const { api, status, body } = isObject(line.result) ? anthropicResult(line.result) : openAiResult(line);
  // Its tools tell which names were changed for the wire.
  const conversation = scorer.conversation(scorer.entry(record.item), record.condition, record);
  const request = requestOf(record.model, conversation, {}, BATCH_DIALECT);
  const interpreted = APIS[api].interpret({ status, headers: {}, body: JSON.stringify(body) }, request);
  if (interpreted.kind !== "answer")
    return { ...record, reply: "", error: interpreted.error, usage: interpreted.usage };
  const { opaque, ...reply } = interpreted.reply;
  return { ...record, ...reply };
}

interface Result {
  api: ApiName;
  status: number;
  body: unknown;
}

function openAiResult(line: JsonObject): Result {
  const { status_code = 500, body = { error: line.error } } = objectOf(line.response);
  return { api: "output" in objectOf(body) ? "responses" : "chat", status: Number(status_code), body };
}

function anthropicResult({ type, message, error }: JsonObject): Result {
  if (type === "succeeded") return { api: "anthropic", status: 200, body: message ?? null };
  const isRefused = objectOf(objectOf(error).error).type === "invalid_request_error";
  return { api: "anthropic", status: isRefused ? 400 : 500, body: error ?? { error: `the request was ${type}` } };
}
