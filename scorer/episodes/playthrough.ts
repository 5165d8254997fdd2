// One conversation with an episode, a turn at a time. Scoring and resuming replay the saved turns through it.
import conditions from "../core/conditions.json" with { type: "json" };
import type { Conversation, ToolCall, Turn } from "../core/conversation.js";
import { isDeeperThan, type JsonObject } from "../core/json.js";
import { LIMITS } from "../core/limits.js";
import { SIZES } from "../kit/levels.js";
import { compact, unpaged } from "../kit/tables.js";
import type { Mode } from "../records/run-key.js";
import { readCalls } from "../reply/read.js";
import type { Episode } from "./episode.js";
import { opening } from "./prompt.js";
import { type Returned, refusal, Simulation } from "./simulation.js";
import { WORDING } from "./wording.js";

export const REMINDER = WORDING.reminder;

export interface Said {
  reply?: string | null;
  tool_calls?: unknown[] | null;
}

/** One call of a turn. An unreadable one has no name. */
export interface MadeCall {
  name?: string;
  arguments?: unknown;
  /** As the model is shown it. */
  result: string;
  isError: boolean;
  isInvalid: boolean;
}

export interface Taken {
  /** One for each call. */
  results: string[];
  isOver: boolean;
}

export class Playthrough {
  readonly simulation: Simulation;
  readonly turns: MadeCall[][] = [];
  private silentTurns = 0;
  private characters = 0;

  constructor(
    readonly episode: Episode,
    private readonly mode: Mode = "native",
    /** In place of the limit on turns, where each turn is one call. */
    private readonly maxCalls?: number,
  ) {
    this.simulation = new Simulation(episode);
  }

  get conversation(): Conversation {
    return opening(this.episode, this.mode, this.maxCalls);
  }

  /** After `finish`, the last turn allowed, a second turn without a call, or too much text. */
  get isOver(): boolean {
    const isUsedUp = this.turns.length >= (this.maxCalls ?? SIZES[this.episode.level].turns);
    return this.simulation.report !== undefined || isUsedUp || this.silentTurns > 1 || this.isTooLong;
  }

  private get isTooLong(): boolean {
    return this.characters > LIMITS.episodeCharacters;
  }

  /** How many turns' results the model had surely read. Where each call is a turn, nothing tells which went together. */
  turnsReadBy(turn: number): number {
    return this.maxCalls ? 0 : turn - 1;
  }

  take({ reply, tool_calls }: Said): Taken {
    if (this.isOver) return { results: [], isOver: true };
    const calls = readCalls(reply ?? "", tool_calls, this.episode.tools).map((call, at): MadeCall => {
      if (call.kind === "unreadable") return this.show(refusal(`The call cannot be read. ${call.why}`));
      return { name: call.name, arguments: call.arguments, ...this.show(this.answer(call.name, call.arguments, at)) };
    });
    this.turns.push(calls);
    this.silentTurns += Number(calls.length === 0);
    // Calls that are nested far too deep are not kept, and could not be measured.
    this.characters += JSON.stringify([reply, isDeeperThan(tool_calls, 4 * LIMITS.nesting) || tool_calls]).length;
    return { results: calls.map(({ result }) => result), isOver: this.isOver };
  }

  private answer(name: string, values: unknown, at: number): Returned {
    if (this.simulation.report) return refusal("Not run: the job is finished.");
    if (at >= LIMITS.callsInTurn) return refusal(`Not run: a turn has at most ${LIMITS.callsInTurn} calls.`);
    if (this.isTooLong) return refusal(`Not run: the job has passed ${LIMITS.episodeCharacters} characters.`);
    if (JSON.stringify(values).length > LIMITS.argumentCharacters)
      return refusal(`Not run: a call's arguments have at most ${LIMITS.argumentCharacters} characters.`);
    const turn = this.turns.length + 1;
    return this.simulation.call(name, values, { turn, call: at + 1 }, this.turnsReadBy(turn));
  }

  /** Level 1 is for small models, which misread a table more often than they tire of repeated keys. */
  private show({ result, isInvalid }: Returned): MadeCall {
    const shown = this.episode.level === 1 ? unpaged(result as JsonObject) : compact(result);
    const text = JSON.stringify(shown);
    this.characters += text.length;
    return { result: text, isError: Boolean((result as JsonObject).error), isInvalid: isInvalid === true };
  }
}

/** What follows the assistant's turn in the conversation. `calls` are its native calls, if it made any. */
export function turnAfter(calls: ToolCall[], results: string[]): Turn {
  if (results.length === 0) return { role: "user", text: REMINDER };
  if (calls.length === 0)
    return { role: "user", text: results.map((result) => `${conditions.result_heading} ${result}`).join("\n") };
  return { role: "tool", results: calls.map(({ id, name }, at) => ({ id, name, text: results[at] as string })) };
}
