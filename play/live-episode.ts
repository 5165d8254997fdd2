// An episode that a caller's own loop plays, and the generation that it leaves.

import { type Message, messagesOf } from "../scorer/core/chat-prompt.js";
import type { ToolCall } from "../scorer/core/conversation.js";
import { InputError } from "../scorer/core/errors.js";
import { isObject } from "../scorer/core/json.js";
import { sum } from "../scorer/core/sum.js";
import { Playthrough, turnAfter } from "../scorer/episodes/playthrough.js";
import { asSaidBy } from "../scorer/episodes/replay.js";
import type { Question } from "../scorer/items/prompts/prompts.js";
import { EPISODE_CONDITION } from "../scorer/kit/levels.js";
import type { Generation, SavedTurn, Usage, Verdict } from "../scorer/records/records.js";
import type { Scorer } from "../scorer/scorer.js";

/** Who plays. The mode is native unless it says otherwise. */
export type Player = Pick<Generation, "model" | "mode" | "run" | "sample">;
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
  private readonly heading: Generation;
  private readonly playthrough: Playthrough;
  private readonly turns: SavedTurn[] = [];

  constructor(
    private readonly scorer: Scorer,
    item: string,
    { model, mode, run, sample }: Player,
  ) {
    const named = {
      model,
      ...(run && { run }),
      item,
      condition: EPISODE_CONDITION,
      mode: mode ?? "native",
      sample: sample ?? 0,
    };
    const heading = scorer.generation(named);
    const entry = scorer.entry(item);
    if (!entry.episode) throw new InputError(`${item} is a single-call item`, "score its one reply instead");
    // A copy, so that changing a tool cannot change the episode.
    this.question = structuredClone(scorer.question(entry, EPISODE_CONDITION, heading));
    this.heading = { ...heading, suite_version: entry.suite.version, prompt_hash: this.question.prompt_hash };
    this.playthrough = new Playthrough(entry.episode, heading.mode ?? undefined);
  }

  get isOver(): boolean {
    return this.playthrough.isOver;
  }

  /** Runs the turn's calls. A model's mistake is answered in a result, and never thrown. */
  take({ reply, tool_calls, usage, finish_reason }: ModelTurn): TurnResult {
    if (this.isOver)
      throw new InputError(`${this.heading.item} is over`, "take no more turns, and ask for its verdict");
    if (reply === undefined && tool_calls === undefined)
      throw new InputError('a turn needs "reply" or "tool_calls"', 'give the model\'s text as "reply", even if empty');
    const checked = this.scorer.generation({ ...this.heading, turns: [{ reply, tool_calls, usage, finish_reason }] });
    const turn = checked.turns?.[0] as SavedTurn;
    const { results } = this.playthrough.take(asSaidBy(this.heading.model, turn, this.playthrough.episode));
    this.turns.push({ ...turn, results: [...results] });
    return { results, messages: messagesOf(turnAfter((turn.tool_calls ?? []).map(answeredCall), results)) };
  }

  /** The transcript so far, as a record that `toolgap score` reads. */
  generation({ error, finish_reason }: Ending = {}): Generation {
    const usage = totalUsage(this.turns);
    const ending = { ...(error && { error }), ...(finish_reason && { finish_reason }) };
    return { ...this.heading, turns: [...this.turns], ...(usage && { usage }), ...ending };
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

/** A count that some turn lacks has no total. */
function totalUsage(turns: SavedTurn[]): Usage | undefined {
  const totals = Object.keys(turns[0]?.usage ?? {}).flatMap((name) => {
    const counts = turns.map(({ usage }) => usage?.[name as keyof NonNullable<Usage>]);
    if (!counts.every((count) => typeof count === "number")) return [];
    return [[name, sum(counts)]];
  });
  return totals.length > 0 ? Object.fromEntries(totals) : undefined;
}
