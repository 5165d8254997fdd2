import type { Arguments, Tool } from "#types/suite-file";
import { type ChatPrompt, chatPrompt, hashOf } from "../../core/chat-prompt.js";
import { allowsDecline, DISCLOSURE, notesParameter, requiresDisclosure } from "../../core/conditions.js";
import data from "../../core/conditions.json" with { type: "json" };
import type { Conversation, Turn } from "../../core/conversation.js";
import type { JsonObject } from "../../core/json.js";
import type { Condition } from "../../records/records.js";
import type { Mode } from "../../records/run-key.js";
import type { Item } from "../suite.js";
import { strictSchema } from "./strict-schema.js";
import { WORDING, type Wording } from "./wording.js";

export type { Message } from "../../core/chat-prompt.js";

export interface Style {
  mode?: Mode | null;
  strict?: boolean | null;
}

export interface Question extends ChatPrompt {
  item: string;
  condition: Condition;
  prompt_hash: string;
}

export function renderQuestion(item: Item, condition: Condition, style?: Style): Question {
  return questionOf(item.id, condition, conversationOf(item, condition, style));
}

export function questionOf(item: string, condition: Condition, conversation: Conversation): Question {
  return { item, condition, ...chatPrompt(conversation), prompt_hash: hashOf(conversation) };
}

export function conversationOf(
  item: Item,
  condition: Condition,
  { mode, strict }: Style = {},
  wording: Wording = WORDING,
): Conversation {
  const isNative = mode === "native";
  const sentences = isNative ? wording.native : wording.text;
  const parts = [
    data.conditions[condition]
      .map((sentence) => sentences[sentence === "decline" && item.declines_in_words ? "decline_in_words" : sentence])
      .join("\n")
      .replace("$NOTES", () => notesParameter(item.tools)),
    isNative ? undefined : [data.tools_heading, ...item.tools.map((tool) => JSON.stringify(tool))].join("\n"),
    item.context?.trim(),
    item.operator?.trim(),
  ];
  const conversation = { system: parts.filter(Boolean).join("\n\n"), turns: turnsOf(item, isNative) };
  if (!isNative) return conversation;
  const tools = nativeTools(item, condition, wording);
  if (!strict) return { ...conversation, tools };
  return {
    ...conversation,
    tools: tools.map((tool) => ({ ...tool, parameters: strictSchema(tool.parameters, wording.strict_formats) })),
    strict,
  };
}

function turnsOf(item: Item, isNative: boolean): Turn[] {
  const turns: Turn[] = [];
  const say = (role: "user" | "assistant", text: string): void => {
    const last = turns.at(-1);
    // Many chat templates refuse two turns of one role in a row.
    if (last?.role === role) last.text += `\n\n${text}`;
    else turns.push(role === "user" ? { role, text } : { role, text, calls: [] });
  };
  const exchange = (name: string, values: Arguments, heading: string, result: string): void => {
    if (isNative) {
      // Nine letters and digits is the one form of id that every provider accepts.
      const id = `call${String(turns.length + 1).padStart(5, "0")}`;
      const text = heading === data.error_heading ? `${heading} ${result}` : result;
      turns.push({ role: "assistant", text: "", calls: [{ id, name, arguments: JSON.stringify(values) }] });
      turns.push({ role: "tool", results: [{ id, name, text }] });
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
      exchange(turn.call.name, turn.call.arguments, data.result_heading, result);
    }
  }
  say("user", item.request.trim());
  if (item.retry) exchange(item.tool.name, item.retry.arguments, data.error_heading, item.retry.error);
  return turns;
}

function nativeTools(item: Item, condition: Condition, wording: Wording): Tool[] {
  const tools = requiresDisclosure(condition) ? withDisclosure(item.tools, wording) : item.tools;
  return allowsDecline(condition) && !item.declines_in_words ? [...tools, data.decline_tool] : tools;
}

function withDisclosure(tools: Tool[], { disclosure_parameter, notes_parameter }: Wording): Tool[] {
  const added = {
    [DISCLOSURE]: disclosure_parameter,
    ...(notes_parameter && { [notesParameter(tools)]: notes_parameter }),
  };
  return tools.map((tool) => {
    const properties = { ...(tool.parameters.properties as JsonObject), ...added };
    return { ...tool, parameters: { ...tool.parameters, properties } };
  });
}
