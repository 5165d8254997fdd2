// A logged request and its response, in the form of any of the four APIs, as one list of events.
import { objectOf, objectsOf } from "../runner/apis/wire.js";
import { isObject, type JsonObject } from "../scorer/core/index.js";
import { qualifiedName } from "./read-tools.js";

export type LoggedEvent =
  | { kind: "system" | "user" | "assistant"; text: string }
  | { kind: "call"; id: unknown; name: string; arguments: JsonObject | undefined }
  | { kind: "result"; id: unknown; result: unknown };

/** Undefined if the body is no chat request. */
export function eventsOf(body: JsonObject, logged: unknown): LoggedEvent[] | undefined {
  const sent = body.messages ?? body.input ?? body.contents;
  if (typeof sent !== "string" && !Array.isArray(sent)) return undefined;
  const response = objectOf(objectOf(logged).body ?? logged);
  const system = body.system ?? body.instructions ?? body.systemInstruction ?? body.system_instruction;
  const messages = [
    { role: "system", content: objectOf(system).parts ?? system },
    ...(typeof sent === "string" ? [{ role: "user", content: sent }] : objectsOf(sent)),
    objectOf(objectsOf(response.choices)[0]?.message),
    objectOf(objectsOf(response.candidates)[0]?.content),
    ...objectsOf(response.output),
    { role: "assistant", content: response.content, tool_calls: response.tool_calls },
  ];
  return messages.flatMap(messageEvents);
}

function messageEvents(message: JsonObject): LoggedEvent[] {
  const { role = "user", type, tool_call_id, name, tool_calls, function_call } = message;
  if (type !== undefined && type !== "message") return toolEvents(message);
  const content = message.content ?? message.parts;
  const text = textIn(content);
  if (role === "tool" || (role === "function" && !message.parts))
    return [{ kind: "result", id: tool_call_id ?? name, result: text }];
  const kind = role === "system" || role === "developer" ? "system" : role === "user" ? "user" : "assistant";
  const parts = [...objectsOf(content), ...objectsOf(tool_calls), { function_call }].flatMap(toolEvents);
  return [
    ...parts.filter((part) => part.kind === "result"),
    ...(text.trim() ? [{ kind, text } as const] : []),
    ...parts.filter((part) => part.kind === "call"),
  ];
}

function toolEvents(part: JsonObject): LoggedEvent[] {
  const isCall = part.type === "tool_use" || part.type === "function_call";
  const call = isCall ? part : (part.function ?? part.functionCall ?? part.function_call);
  if (isObject(call)) {
    const id = part.call_id ?? part.id ?? call.id ?? call.name;
    const sent = argumentsOf(call.arguments ?? call.input ?? call.args ?? {});
    return [{ kind: "call", id, name: qualifiedName(call.name, call.namespace), arguments: sent }];
  }
  if (part.type === "tool_result" || part.type === "function_call_output")
    return [{ kind: "result", id: part.tool_use_id ?? part.call_id, result: textIn(part.content ?? part.output) }];
  const answer = part.functionResponse ?? part.function_response;
  return isObject(answer) ? [{ kind: "result", id: answer.id ?? answer.name, result: answer.response ?? "" }] : [];
}

function textIn(content: unknown): string {
  if (typeof content === "string") return content;
  return objectsOf(content)
    .flatMap(({ text, thought }) => (typeof text === "string" && !thought ? [text] : []))
    .join("\n");
}

/** Undefined where the model wrote something else than an object. */
function argumentsOf(sent: unknown): JsonObject | undefined {
  try {
    const value = typeof sent === "string" ? JSON.parse(sent) : sent;
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
