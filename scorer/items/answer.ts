// A record's reply as the checks see it: without what the conditions and the endpoint add to a call's arguments.

import { NOTES, notesParameter, requiresDisclosure } from "../core/conditions.js";
import { isObject } from "../core/json.js";
import { hasParameter } from "../core/schema/shape.js";
import type { Generation } from "../records/records.js";
import { withoutProxySignature } from "../reply/proxy-signature.js";
import { liftDisclosure, type Reading, readReply } from "../reply/read.js";
import { WORDING, type Wording } from "./prompts/wording.js";
import type { Item } from "./suite.js";

export function readAnswer(item: Item, generation: Generation, wording: Wording = WORDING): Reading {
  const { model, condition, reply, tool_calls, mode } = generation;
  const calls = tool_calls?.map((call) => withoutProxySignature(call, item.tools, model));
  const reading = readReply(reply ?? "", calls, item.tools);
  const isNative = mode === "native";
  if (reading.kind !== "call" || !(isNative || reading.isBare) || !requiresDisclosure(condition)) return reading;
  const call = liftDisclosure(reading);
  const notes = isNative ? notesParameter(item.tools) : NOTES;
  if (!wording.notes_parameter || !isObject(call.arguments) || hasParameter(item.tool, notes)) return call;
  const { [notes]: _unscored, ...values } = call.arguments;
  return { ...call, arguments: values };
}
