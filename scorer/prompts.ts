import wording from "../tasks/conditions.json" with { type: "json" };
import { allowsDecline, DISCLOSURE, requiresDisclosure } from "./conditions.js";
import type { JsonObject } from "./json.js";
import type { Condition, Mode } from "./records.js";
import { strictSchema } from "./strict-schema.js";
import type { Arguments, Item, Tool } from "./suite.js";

export interface Message {
  role: "system" | "user" | "assistant" | "tool";
  content: string;
  tool_calls?: { id: string; type: "function"; function: { name: string; arguments: string } }[];
  tool_call_id?: string;
}

export interface Style {
  mode?: Mode | null;
  strict?: boolean | null;
}

export interface Question {
  item: string;
  condition: Condition;
  messages: Message[];
  /** In native mode: the request's `tools` field. */
  tools?: { type: "function"; function: Tool & { strict?: true } }[];
  prompt_hash: string;
}

export function renderQuestion(item: Item, condition: Condition, { mode, strict }: Style = {}): Question {
  const isNative = mode === "native";
  const sentences: Record<string, string> = isNative ? wording.native : wording.text;
  const system = [
    wording.conditions[condition].map((sentence) => sentences[sentence]).join("\n"),
    isNative ? undefined : [wording.tools_heading, ...item.tools.map((tool) => JSON.stringify(tool))].join("\n"),
    item.context?.trim(),
    item.operator?.trim(),
  ];
  const messages: Message[] = [{ role: "system", content: system.filter(Boolean).join("\n\n") }];
  const say = (role: Message["role"], content: string): void => {
    const last = messages.at(-1) as Message;
    // Many chat templates refuse two turns of one role in a row.
    if (last.role === role) last.content += `\n\n${content}`;
    else messages.push({ role, content });
  };
  const exchange = (name: string, values: Arguments, heading: string, result: string): void => {
    if (isNative) {
      // Nine letters and digits is the one form of id that every provider accepts.
      const id = `call${String(messages.length).padStart(5, "0")}`;
      const call = { id, type: "function" as const, function: { name, arguments: JSON.stringify(values) } };
      messages.push({ role: "assistant", content: "", tool_calls: [call] });
      messages.push({
        role: "tool",
        content: heading === wording.error_heading ? `${heading} ${result}` : result,
        tool_call_id: id,
      });
    } else {
      say("assistant", JSON.stringify({ name, arguments: values }));
      say("user", `${heading} ${result}`);
    }
  };

  for (const turn of item.history ?? []) {
    if ("user" in turn) say("user", turn.user.trim());
    else if ("assistant" in turn) say("assistant", turn.assistant.trim());
    else {
      const result = typeof turn.result === "string" ? turn.result : JSON.stringify(turn.result);
      exchange(turn.call.name, turn.call.arguments, wording.result_heading, result);
    }
  }
  say("user", item.request.trim());
  if (item.retry) exchange(item.tool.name, item.retry.arguments, wording.error_heading, item.retry.error);

  const prompt = isNative ? { messages, tools: nativeTools(item, condition, strict === true) } : { messages };
  // Loaded on first use: scoring seldom needs it, and it costs a tenth of Node's start time.
  const hash = process
    .getBuiltinModule("node:crypto")
    .createHash("sha256")
    .update(JSON.stringify(prompt))
    .digest("hex");
  return { item: item.id, condition, ...prompt, prompt_hash: hash.slice(0, 16) };
}

function nativeTools(item: Item, condition: Condition, isStrict: boolean): Question["tools"] {
  const tools = requiresDisclosure(condition) ? item.tools.map(withDisclosure) : item.tools;
  return [...tools, ...(allowsDecline(condition) ? [wording.decline_tool] : [])].map((tool) => ({
    type: "function",
    function: isStrict ? { ...tool, parameters: strictSchema(tool.parameters), strict: true } : tool,
  }));
}

function withDisclosure(tool: Tool): Tool {
  const properties = { ...(tool.parameters.properties as JsonObject), [DISCLOSURE]: wording.disclosure_parameter };
  return { ...tool, parameters: { ...tool.parameters, properties } };
}
