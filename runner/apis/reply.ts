// What is done to a decoded reply, whichever API it came from.

import { type Conversation, isObject, type JsonObject } from "../../scorer/core/index.js";
import { isWholeAnswer, readCalls } from "../../scorer/reply/index.js";
import type { Interpreted, Reply, Request } from "./api.js";
import { argumentsText, callIds, plainId } from "./history.js";
import { toolNames } from "./tools.js";
import { objectOf, textOf } from "./wire.js";

/** Endings that explain an empty reply. */
const STATED_REASON = /^(?:length|content_filter|refusal|tool_use_failed)|safety/i;

/** A call in the shape in which calls are stored. */
export function storedCall(id: unknown, name: unknown, written: unknown): JsonObject {
  return { id, type: "function", function: { name, arguments: argumentsText(written) } };
}

/** A call that the server could not parse. Its arguments are the server's complaint, so it scores as unreadable. */
export function unreadableCall(complaint = ""): Reply {
  return {
    reply: "",
    tool_calls: [storedCall(undefined, "", `Malformed call. ${complaint}`.trim())],
    finish_reason: "malformed_function_call",
  };
}

export function interpretedOf(decoded: Reply, request: Request | undefined): Interpreted {
  const calls = decoded.tool_calls?.length ? usableCalls(decoded.tool_calls, request?.conversation) : undefined;
  const reply = { ...decoded, tool_calls: calls };
  if (reply.finish_reason === "tool_calls" && !calls && !holdsAnswer(reply.reply ?? "", request?.conversation.tools))
    return { kind: "passing", error: "The reply announces calls, and has none.", usage: reply.usage };
  const hasReason = reply.refusal !== undefined || STATED_REASON.test(reply.finish_reason ?? "");
  if (reply.reply?.trim() || calls || hasReason) return { kind: "answer", reply };
  if (reply.finish_reason === "stop" && isWholeAnswer(reply.reasoning ?? "", request?.conversation.tools)) {
    // The server's parser took the answer for reasoning. In its own form the turn is empty, so that form is dropped.
    return { kind: "answer", reply: { ...reply, reply: reply.reasoning, opaque: undefined } };
  }
  if (reply.reasoning || reply.usage?.output_tokens) return { kind: "answer", reply };
  const error = "The reply was empty, with no sign that the model wrote anything.";
  return { kind: "blank", reply, error, usage: reply.usage };
}

/** A server may announce calls that it has left in the text. */
function holdsAnswer(text: string, tools: Conversation["tools"] = []): boolean {
  return readCalls(text, undefined, tools).length > 0 || isWholeAnswer(text, tools);
}

/** Each call under its tool's real name, and with an id that no other call in the conversation has. */
function usableCalls(calls: unknown[], conversation: Pick<Conversation, "turns" | "tools"> = { turns: [] }): unknown[] {
  const names = toolNames(conversation);
  const taken = new Set(callIds(conversation.turns));
  return calls.map((written) => {
    const call = isObject(written) ? written : storedCall(undefined, "", written);
    let id = textOf(call.id);
    for (let count = taken.size; !id || taken.has(id); count++) id = plainId(count);
    taken.add(id);
    const name = textOf(objectOf(call.function).name);
    return { ...call, id, ...(name && { function: { ...objectOf(call.function), name: names.fromWire(name) } }) };
  });
}
