// `node scorer.mjs listen`: answers each JSON line with one of its own, until its input ends.

import {
  excerpt,
  InputError,
  isInputError,
  isObject,
  type JsonObject,
  messageOf,
  requireCondition,
} from "../scorer/core/index.js";
import { decode, lineBlocks, parseJson, requireMode } from "../scorer/records/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { write } from "../scorer/stdout.js";
import { askedEntries, hasEpisodes, wholeOf } from "../scorer/suites/index.js";
import { episodeFaults } from "../suites/episodes/prove-episode.js";
import { type Ending, LiveEpisode, type ModelTurn } from "./live-episode.js";
import { requireSeed } from "./seed.js";
import type { Player } from "./transcript.js";

/** What each request takes. Any other key would be ignored, and the caller not get what it meant. */
const KEYS: Record<string, string[]> = {
  prompts: ["suite", "condition", "mode", "seed"],
  start: ["item", "model", "mode", "run", "sample", "seed"],
  turn: ["episode", "reply", "tool_calls", "usage", "finish_reason"],
  end: ["episode", "error", "finish_reason"],
  score: ["generation"],
  summary: ["generations"],
};

export async function listen(scorer: Scorer): Promise<void> {
  const listener = new Listener(scorer);
  for await (const block of lineBlocks(process.stdin, "stdin")) {
    const lines = decode(block, "stdin").split("\n");
    for (const line of lines) if (line.trim() !== "") await write(`${JSON.stringify(listener.answer(line.trim()))}\n`);
  }
}

class Listener {
  private readonly playing = new Map<unknown, LiveEpisode>();
  private started = 0;

  constructor(private readonly scorer: Scorer) {}

  /** A bad request is answered too, since ending would lose the episodes in play. */
  answer(line: string): object {
    try {
      return this.carryOut(requestOf(line));
    } catch (error) {
      if (!isInputError(error)) throw error;
      return { error: error.message };
    }
  }

  /** The scorer checks whatever is cast here. */
  private carryOut(request: JsonObject): object {
    switch (request.do) {
      case "prompts":
        return this.prompts(request);
      case "start":
        return this.start(request);
      case "turn": {
        const episode = this.episodeOf(request);
        return { ...episode.take(request as ModelTurn), is_over: episode.isOver };
      }
      case "end": {
        const verdict = this.episodeOf(request).verdict(request as Ending);
        this.playing.delete(request.episode);
        return { verdict };
      }
      case "score":
        return { verdict: this.scorer.verdict(request.generation) };
      default:
        if (!Array.isArray(request.generations))
          throw new InputError('"generations" must be a list', "give the generations or verdicts of whole runs");
        return { runs: this.scorer.summaries(request.generations) };
    }
  }

  private prompts({ suite: name, condition, mode, seed }: JsonObject): object {
    if (typeof name !== "string")
      throw new InputError('"suite" must be a name', `use ${this.scorer.suiteNames.join(" or ")}`);
    const suite = this.scorer.suite(name, copyOf(seed));
    const has_episodes = hasEpisodes(suite);
    if (seed && !has_episodes) throw new InputError(`${name} has no fresh copies`, 'leave out "seed"');
    const style = { mode: requireMode(mode ?? (has_episodes ? "native" : "text")) };
    const known = requireCondition(condition);
    const entries = askedEntries(suite, known);
    // The build has proved only the copy that it was given.
    const [fault] = seed ? entries.flatMap(({ episode }) => (episode ? episodeFaults(episode) : [])) : [];
    if (fault) throw new InputError(fault, 'use another "seed", and report this one');
    return { ...style, has_episodes, questions: entries.map((entry) => this.scorer.question(entry, known, style)) };
  }

  private start(request: JsonObject): object {
    const item = request.item as string;
    const episode = new LiveEpisode(this.scorer, item, request as Player);
    const copy = copyOf(request.seed);
    if (copy !== undefined && copy !== (wholeOf(this.scorer.entry(item).suite).seed ?? 0))
      throw new InputError(`${item} is not in copy ${copy}`, 'take the ids from "prompts" with that "seed"');
    this.playing.set(++this.started, episode);
    return { episode: this.started, ...episode.question };
  }

  private episodeOf({ episode }: JsonObject): LiveEpisode {
    const found = this.playing.get(episode);
    if (!found) throw new InputError(`episode ${excerpt(episode)} is not in play`, 'give the number that "start" gave');
    return found;
  }
}

function requestOf(line: string): JsonObject {
  const fix = 'write one request a line, such as {"do": "start", "item": "billing-1-1", "model": "my-model"}';
  let request: unknown;
  try {
    [request] = parseJson(line);
  } catch (error) {
    throw isInputError(error) ? error : new InputError(`the line is not valid JSON (${messageOf(error)})`, fix);
  }
  if (!isObject(request)) throw new InputError("the line is not a JSON object", fix);
  const keys = Object.entries(KEYS).find(([name]) => name === request.do)?.[1];
  if (!keys) throw new InputError(`"do" is ${excerpt(request.do)}`, `use ${Object.keys(KEYS).join(", ")}`);
  const stray = Object.keys(request).find((key) => key !== "do" && !keys.includes(key));
  if (stray !== undefined) throw new InputError(`"${request.do}" takes no ${excerpt(stray)}`, `use ${keys.join(", ")}`);
  return request;
}

function copyOf(seed: unknown): number | undefined {
  return seed === undefined || seed === null ? undefined : requireSeed(seed);
}
