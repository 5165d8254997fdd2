// Earlier turns in a form that every API accepts, whatever the model wrote in them.

import { isObject, type JsonObject, type ToolCall, type Turn } from "../../scorer/core/index.js";
import type { ApiName, Reply, Request } from "./api.js";
import { toolNames } from "./tools.js";
import { objectOf, textOf } from "./wire.js";

export type AssistantTurn = Extract<Turn, { role: "assistant" }>;

/** Google's word for a call that Gemini did not write, and so did not sign. */
export const NO_SIGNATURE = "skip_thought_signature_validator";
/** Empty text is refused, and leaving the turn out would put two turns of one role in a row. */
const NO_REPLY = "(no reply)";
const NO_RESULT = "(empty)";

/** A reply as the next turn of its conversation. */
export function turnOf({ reply, tool_calls, opaque }: Reply): AssistantTurn {
  const calls = (tool_calls ?? []).map(objectOf).map((call) => {
    const { name, arguments: written } = objectOf(call.function);
    const text = argumentsText(written);
    return { id: String(call.id), name: textOf(name) ?? "", arguments: text.trim() === "" ? "{}" : text };
  });
  return { role: "assistant", text: reply ?? "", calls, ...(opaque && { opaque }) };
}

/** A server may give a call's arguments as text, or already parsed. */
export function argumentsText(written: unknown): string {
  return typeof written === "string" ? written : JSON.stringify(written ?? {});
}

export function callIds(turns: Turn[]): string[] {
  return turns.flatMap((turn) => ("calls" in turn ? turn.calls.map(({ id }) => id) : []));
}

/** The turns with the wire's tool names. `opaque` is kept only where `api` wrote it and can take it back. */
export function wireTurns({ conversation, dialect }: Request, api: ApiName): Turn[] {
  const names = toolNames(conversation);
  const rename = <Named extends { name: string }>(named: Named): Named => ({
    ...named,
    name: names.toWire(named.name),
  });
  let turns = conversation.turns.map((turn): Turn => {
    if (turn.role === "user") return turn;
    if (turn.role === "tool") {
      return {
        ...turn,
        results: turn.results.map((result) => ({ ...rename(result), text: result.text || NO_RESULT })),
      };
    }
    const text = turn.text.trim() === "" ? "" : turn.text;
    if (!text && turn.calls.length === 0) return { role: "assistant", text: NO_REPLY, calls: [] };
    const calls = turn.calls.map((call) => ({ ...rename(call), arguments: asObjectText(call.arguments) }));
    return { role: "assistant", text, calls, ...(turn.opaque?.api === api && { opaque: turn.opaque }) };
  });
  if (dialect.scriptedCalls === "as_text") turns = turns.map((turn, index, all) => asText(turn, all[index - 1]));
  if (dialect.plainIds) turns = withPlainIds(turns);
  return dialect.mostCalls ? inShortTurns(turns, dialect.mostCalls) : turns;
}

/** Nine letters and digits is the one form of id that every provider accepts. */
export function plainId(count: number): string {
  return `made${String(count).padStart(5, "0")}`;
}

/** Results come in the order of their calls. */
function withPlainIds(turns: Turn[]): Turn[] {
  const counts = { calls: 0, results: 0 };
  return turns.map((turn) => {
    if (turn.role === "user") return turn;
    if (turn.role === "tool")
      return { ...turn, results: turn.results.map((result) => ({ ...result, id: plainId(counts.results++) })) };
    return { ...turn, calls: turn.calls.map((call) => ({ ...call, id: plainId(counts.calls++) })) };
  });
}

function inShortTurns(turns: Turn[], most: number): Turn[] {
  return turns.flatMap((turn, at): Turn[] => {
    if (turn.role === "assistant" && turn.calls.length > most) return [];
    const said = turns[at - 1];
    if (turn.role !== "tool" || said?.role !== "assistant" || said.calls.length <= most) return [turn];
    const starts = Array.from({ length: Math.ceil(said.calls.length / most) }, (_, part) => part * most);
    return starts.flatMap((start): Turn[] => [
      { role: "assistant", text: start === 0 ? said.text : "", calls: said.calls.slice(start, start + most) },
      { role: "tool", results: turn.results.slice(start, start + most) },
    ]);
  });
}

/** Writing to a cache costs extra, so a conversation is written only once it has shown that it goes on. */
export function isGrowing({ conversation }: Request): boolean {
  return conversation.turns.some((turn) => "opaque" in turn);
}

export function hasScriptedCalls(turn: Turn | undefined): boolean {
  return turn?.role === "assistant" && turn.calls.length > 0 && !turn.opaque;
}

function asText(turn: Turn, previous: Turn | undefined): Turn {
  if (turn.role === "assistant" && hasScriptedCalls(turn)) {
    const calls = turn.calls.map((call) => JSON.stringify({ name: call.name, arguments: argumentsOf(call) }));
    return { role: "assistant", text: [turn.text, ...calls].join("\n").trim(), calls: [] };
  }
  if (turn.role === "tool" && hasScriptedCalls(previous)) {
    return { role: "user", text: turn.results.map(({ name, text }) => `Result of ${name}: ${text}`).join("\n") };
  }
  return turn;
}

/** Servers parse the arguments of earlier calls, and refuse a request in which they are not an object. */
function asObjectText(written: string): string {
  try {
    if (isObject(JSON.parse(written))) return written;
  } catch {
    // Wrapped below, so that the model still sees what it wrote.
  }
  return JSON.stringify({ invalid_json: written });
}

/** For a call from `wireTurns`. */
export function argumentsOf(call: ToolCall): JsonObject {
  return JSON.parse(call.arguments);
}

/**
 * The provider's own blocks for a turn, with each block that is a call passed through `update`.
 * Undefined if the turn is scripted, or if its calls are not those of the blocks, as when they were read from its text.
 */
export function ownBlocks(
  { opaque, calls }: AssistantTurn,
  isCall: (block: JsonObject) => boolean,
  update: (block: JsonObject, call: ToolCall) => JsonObject,
  blocks: unknown = opaque?.content,
): JsonObject[] | undefined {
  if (!Array.isArray(blocks) || blocks.filter(isCall).length !== calls.length) return undefined;
  let next = 0;
  return blocks.map((block) => (isCall(block) ? update(block, calls[next++] as ToolCall) : block));
}

/** For APIs that take one message for each change of speaker. */
export function joinNeighbours<Role, Part>(messages: [Role, Part[]][]): [Role, Part[]][] {
  const joined: [Role, Part[]][] = [];
  for (const [role, parts] of messages) {
    const last = joined.at(-1);
    if (last?.[0] === role) last[1].push(...parts);
    else joined.push([role, [...parts]]);
  }
  return joined;
}
