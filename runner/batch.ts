// OpenAI's Batch files. Each request's id carries what its generation will need.
import { InputError } from "../scorer/errors.js";
import { isObject, type JsonObject } from "../scorer/json.js";
import type { Dialect } from "./apis/api.js";
import { chat } from "./apis/chat.js";
import type { Job } from "./jobs.js";
import { requestOf, type Settings } from "./request.js";

const PREFIX = "toolgap";
/** A batch cannot be resent, so it uses the field that all of OpenAI's models take. */
const DIALECT: Dialect = { tokenField: "max_completion_tokens", refused: [] };

export function batchRequest({ record, begin }: Job, settings: Settings): JsonObject {
  const { model, item, condition, mode, strict, sample, prompt_hash, run } = record;
  const fields = [PREFIX, item, condition, strict ? "strict" : mode, sample ?? 0, prompt_hash, model, run ?? ""];
  const custom_id = fields.map((field) => encodeURIComponent(String(field))).join("|");
  return {
    custom_id,
    method: "POST",
    url: "/v1/chat/completions",
    body: chat.encode(requestOf(model, begin().conversation, settings, DIALECT)).body,
  };
}

export function isBatchLine(record: unknown): record is JsonObject {
  return isObject(record) && "custom_id" in record && !("item" in record);
}

export function batchGeneration(line: JsonObject): JsonObject {
  const id = String(line.custom_id);
  if (!/^toolgap(?:\|(?:[^|%]|%[0-9A-F]{2})*){7}$/.test(id) || !("response" in line || "error" in line)) {
    throw new InputError(
      "this is not the output of a toolgap batch",
      "submit the file from toolgap prompts --batch, and score the batch's output file",
    );
  }
  const [, item, condition, style, sample, prompt_hash, model, run] = id.split("|").map(decodeURIComponent);
  const mode = style === "strict" ? { mode: "native", strict: true } : { mode: style };
  const record = { model, item, condition, ...mode, sample: Number(sample), ...(run && { run }), prompt_hash };
  const { status_code = 500, body = { error: line.error } } = isObject(line.response) ? line.response : {};
  const outcome = chat.interpret({ status: Number(status_code), headers: {}, body: JSON.stringify(body) });
  if (outcome.kind === "answer") return { ...record, ...outcome.reply, opaque: undefined };
  return { ...record, reply: "", error: outcome.error };
}
