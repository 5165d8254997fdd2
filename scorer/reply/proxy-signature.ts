// Kaggle's proxy puts Gemini's thought signature among the arguments of a native call, where it would count as invented.

import type { Tool } from "#types/suite-file";
import { isObject } from "../core/json.js";
import { hasParameter } from "../core/schema/shape.js";
import { scanWhole } from "./scan-json.js";

const KEY = "signature";
const BASE64 = /^[\w+/-]*={0,2}$/;
const WORDS = /^[a-z_-]{1,39}$/i;
/** Shorter than any real signature. A record's model may have been renamed, so this much is enough by itself. */
const BLOB_LENGTH = 16;

export function withoutProxySignature(toolCall: unknown, tools: Tool[], model: string): unknown {
  if (!isObject(toolCall) || !isObject(toolCall.function)) return toolCall;
  const { name, arguments: written } = toolCall.function;
  const values = typeof written === "string" && written.includes(KEY) ? parsed(written) : written;
  if (!isObject(values)) return toolCall;
  const { [KEY]: signature, ...rest } = values;
  if (!isOpaque(signature, model) || tools.some((tool) => tool.name === name && hasParameter(tool, KEY)))
    return toolCall;
  return { ...toolCall, function: { name, arguments: rest } };
}

function parsed(text: string): unknown {
  const scan = scanWhole(text.trim());
  return scan.flaw ? undefined : scan.value;
}

/** A signature that a model makes up is a name, a word or `true`. The proxy's is base64. */
function isOpaque(value: unknown, model: string): boolean {
  if (typeof value !== "string" || !BASE64.test(value) || WORDS.test(value)) return false;
  return value.length >= BLOB_LENGTH || /gemini/i.test(model);
}
