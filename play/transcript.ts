// An episode's record, a turn at a time. The runner and every other door write theirs through it.

import type { Generation, SavedTurn, Usage } from "#types/verdict";
import { InputError, isDeeperThan, LIMITS, sum } from "../scorer/core/index.js";
import {
  asSaidBy,
  EPISODE_CONDITION,
  type Episode,
  type MadeCall,
  type Planned,
  Playthrough,
  promptHash,
  WorldFault,
} from "../scorer/episodes/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { copiesKeys } from "../scorer/suites/index.js";

/** The fault's own message could tell of the world's hidden state. */
const FAILED = {
  result: JSON.stringify({ error: "The system has failed. The job is over." }),
  isError: true,
  isInvalid: false,
};

/** Who plays. The mode is native unless it says otherwise. */
export type Player = Pick<Generation, "model" | "mode" | "run" | "sample">;

export class Transcript {
  readonly playthrough: Playthrough;
  /** What a user's world did wrong. It ends the episode as an error, at every door. */
  fault: WorldFault | undefined;
  private readonly turns: SavedTurn[] = [];

  /** `heading` has the keys of the record that are known before the first turn. */
  constructor(
    readonly episode: Episode,
    readonly heading: Generation,
  ) {
    this.playthrough = new Playthrough(episode, heading.mode ?? "text", heading.max_calls ?? undefined);
  }

  /** For a caller that has only names. They are checked here, so that the record is one that can be scored. */
  static begin(scorer: Scorer, item: string, player: Player & { subset?: number }): Transcript {
    const { model, mode, run, sample, subset } = player;
    const named = { model, ...(run && { run }), item, condition: EPISODE_CONDITION, mode: mode ?? "native" };
    const heading = scorer.generation({ ...named, sample: sample ?? 0, ...(subset && { subset }) });
    const entry = scorer.entry(item);
    if (!entry.episode)
      throw new InputError(`${item} is a single-call item`, "score its one reply instead, or give an episode's id");
    const prompt_hash = promptHash(entry.episode, heading);
    return new Transcript(entry.episode, {
      ...heading,
      suite_version: entry.suite.version,
      ...copiesKeys(entry.suite),
      prompt_hash,
    });
  }

  /** The system prompt and the request as one text, for a player that has a prompt of its own. */
  get job(): string {
    const { system, turns } = this.playthrough.conversation;
    return [system, ...turns.flatMap((turn) => ("text" in turn ? turn.text : []))].join("\n\n");
  }

  get isOver(): boolean {
    return this.playthrough.isOver || this.fault !== undefined;
  }

  /** Runs the turn's calls as scoring will, and keeps the turn as it was said. Gives a step for each call. */
  take(turn: SavedTurn): MadeCall[] {
    const { item, model } = this.heading;
    if (this.isOver) throw new InputError(`${item} is over`, "take no more turns, and ask for its verdict");
    try {
      const { results } = this.playthrough.take(asSaidBy(model, turn, this.episode));
      this.turns.push({ ...turn, results });
      return this.playthrough.turns.at(-1) as MadeCall[];
    } catch (error) {
      if (!(error instanceof WorldFault)) throw error;
      this.fault = error.in(item);
      this.turns.push(turn);
      return Array.from({ length: turn.tool_calls?.length || 1 }, () => FAILED);
    }
  }

  /** The record so far, as `toolgap score` reads it. `more` has the keys that are known only at the end. */
  generation(more: object = {}): Generation {
    const usage = totalUsage(this.turns);
    return {
      ...this.heading,
      turns: [...this.turns],
      ...(usage && { usage }),
      ...more,
      ...(this.fault && { error: this.fault.asError }),
    };
  }
}

/** Calls that came without a model's reply around them, as the turn that an endpoint would have sent. */
export function turnOfCalls(calls: Planned[], hide = (text: string) => text): SavedTurn {
  const tool_calls = calls.map(({ name, arguments: values }, at) => {
    // Far deeper ones would overflow the stack. The scorer answers those that are only past its limit.
    if (isDeeperThan(values, 4 * LIMITS.nesting))
      throw new InputError(`a call's arguments are nested more than ${LIMITS.nesting} deep`, "flatten them");
    const written = typeof values === "string" ? values : JSON.stringify(values ?? {});
    return { id: `call_${at}`, type: "function", function: { name, arguments: hide(written) } };
  });
  return { reply: "", tool_calls };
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
