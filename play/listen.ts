// `node scorer.mjs listen`: answers each JSON line with one of its own, until its input ends.

import { InputError, isInputError, messageOf } from "../scorer/core/errors.js";
import { excerpt, isObject, type JsonObject } from "../scorer/core/json.js";
import { decode, lineBlocks, parseJson } from "../scorer/records/lines.js";
import { requireMode } from "../scorer/records/records.js";
import type { Scorer } from "../scorer/scorer.js";
import { write } from "../scorer/stdout.js";
import { requireCondition } from "../scorer/suites/conditions.js";
import { type Ending, LiveEpisode, type ModelTurn, type Player } from "./live-episode.js";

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
      case "start": {
        const episode = new LiveEpisode(this.scorer, request.item as string, request as Player);
        this.playing.set(++this.started, episode);
        return { episode: this.started, ...episode.question };
      }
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
      case "summary":
        if (!Array.isArray(request.generations))
          throw new InputError('"generations" must be a list', "give the generations or verdicts of whole runs");
        return { runs: this.scorer.summaries(request.generations) };
      default:
        throw new InputError(`"do" is ${excerpt(request.do)}`, "use prompts, start, turn, end, score or summary");
    }
  }

  private prompts({ suite, condition, mode }: JsonObject): object {
    if (typeof suite !== "string")
      throw new InputError('"suite" must be a name', `use ${this.scorer.suiteNames.join(" or ")}`);
    const has_episodes = this.scorer.suite(suite).level !== undefined;
    const known = requireMode(mode ?? (has_episodes ? "native" : "text"));
    const questions = this.scorer.questions(suite, requireCondition(condition), { mode: known });
    return { mode: known, has_episodes, questions };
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
  return request;
}
