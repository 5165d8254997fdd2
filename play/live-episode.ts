// An episode that a caller's own loop plays, and the generation that it leaves.

import type { Generation, SavedTurn, Verdict } from "#types/verdict";
import { InputError, isObject, type Message, messagesOf, type ToolCall } from "../scorer/core/index.js";
import { turnAfter } from "../scorer/episodes/index.js";
import type { Question } from "../scorer/items/index.js";
import { OUT_OF_CONTEXT } from "../scorer/records/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { overflowOf } from "./overflow.js";
import { type Player, Transcript } from "./transcript.js";

export type { Player };
/** What the model sent in one turn. */
export type ModelTurn = Pick<SavedTurn, "reply" | "tool_calls" | "usage" | "finish_reason">;
/** Why an episode stops before it is over: the endpoint's `error`, or the `finish_reason` "context_length". */
export type Ending = Pick<Generation, "error" | "finish_reason">;

export interface TurnResult {
  /** One for each call. */
  results: string[];
  /** To add to the conversation after the model's own message: the results, or a reminder to make a call. */
  messages: Message[];
}

export class LiveEpisode {
  /** How the conversation opens. */
  readonly question: Question;
  private readonly transcript: Transcript;

  constructor(
    private readonly scorer: Scorer,
    item: string,
    player: Player,
  ) {
    this.transcript = Transcript.begin(scorer, item, player);
    const { heading } = this.transcript;
    // A copy, so that changing a tool cannot change the episode.
    this.question = structuredClone(scorer.question(scorer.entry(item), heading.condition, heading));
  }

  get isOver(): boolean {
    return this.transcript.isOver;
  }

  /** Runs the turn's calls. A model's mistake is answered in a result, and never thrown. */
  take({ reply, tool_calls, usage, finish_reason }: ModelTurn): TurnResult {
    if (reply === undefined && tool_calls === undefined)
      throw new InputError('a turn needs "reply" or "tool_calls"', 'give the model\'s text as "reply", even if empty');
    const turns = [{ reply, tool_calls, usage, finish_reason }];
    const turn = this.scorer.generation({ ...this.transcript.heading, turns }).turns?.[0] as SavedTurn;
    const results = this.transcript.take(turn).map(({ result }) => result);
    return { results, messages: messagesOf(turnAfter((turn.tool_calls ?? []).map(answeredCall), results)) };
  }

  /** The transcript so far, as a record that `toolgap score` reads. */
  generation({ error, finish_reason }: Ending = {}): Generation {
    // Python's timeouts have no message, and an empty error would be read as none.
    const failure = typeof error === "string" && error.trim() === "" ? "The endpoint failed without a message." : error;
    const ending =
      finish_reason === OUT_OF_CONTEXT ? overflowOf(this.transcript) : finish_reason ? { finish_reason } : {};
    return this.transcript.generation({ ...ending, ...(failure && { error: failure }) });
  }

  /** By replay, like every other verdict. Before `finish`, the episode has no report. */
  verdict(ending?: Ending): Verdict {
    return this.scorer.verdict(this.generation(ending));
  }
}

/** A result's message needs only the id of its call. */
function answeredCall(sent: unknown, at: number): ToolCall {
  return { id: isObject(sent) && typeof sent.id === "string" ? sent.id : `call_${at}`, name: "", arguments: "" };
}
