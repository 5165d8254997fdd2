// An episode that someone else's agent plays. Its transcript is one line of a run's file, rewritten at every turn.
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { replaceFile } from "../io/draft.js";
import { readEarlier } from "../io/earlier-records.js";
import { lock } from "../io/lock.js";
import { InputError } from "../scorer/core/errors.js";
import { isObject } from "../scorer/core/json.js";
import type { Playthrough } from "../scorer/episodes/playthrough.js";
import { replay } from "../scorer/episodes/replay.js";
import type { Generation, SavedTurn } from "../scorer/records/records.js";
import { isSameRun, runKeyOf } from "../scorer/records/run-key.js";
import type { Scorer } from "../scorer/scorer.js";
import type { EpisodeEntry } from "../scorer/suites/suite.js";
import { Transcript } from "./transcript.js";

/** Agents that play side by side take turns at one file. */
const LOCK_WAIT_MS = 30_000;

export interface SessionOptions {
  model: string;
  name?: string;
  out: string;
  via: "play" | "serve";
}

type Played = Generation & { via?: string };

export class Session {
  readonly entry: EpisodeEntry;
  private readonly blank: Played;

  constructor(
    private readonly scorer: Scorer,
    id: string,
    private readonly options: SessionOptions,
  ) {
    const { model, name, via } = options;
    this.blank = { ...Transcript.begin(scorer, id, { model, run: name }).generation(), via };
    this.entry = scorer.entry(id) as EpisodeEntry;
  }

  /** Saves the turns that `change` makes of the saved ones, with their results, and gives the episode as it then stands. */
  async update(change: (turns: SavedTurn[], soFar: Playthrough) => SavedTurn[]): Promise<Playthrough> {
    const { out } = this.options;
    mkdirSync(dirname(out), { recursive: true });
    appendFileSync(out, "");
    const unlock = await lock(out, LOCK_WAIT_MS);
    try {
      const { lines, place, record } = await this.read();
      const { playthrough: soFar, stale } = replay(this.entry.episode, record);
      if (stale)
        throw new InputError(`the saved turns cannot go on. ${stale}`, "give another --out or --name", { file: out });
      const transcript = new Transcript(this.entry.episode, record);
      for (const turn of change(record.turns ?? [], soFar)) transcript.take(turn);
      lines[place] = JSON.stringify(transcript.generation());
      replaceFile(out, () => lines.map((line) => `${line}\n`));
      return transcript.playthrough;
    } finally {
      unlock();
    }
  }

  private async read(): Promise<{ lines: string[]; place: number; record: Played }> {
    const { out, via } = this.options;
    const { suite, id } = this.entry;
    const lines: string[] = [];
    let found: { place: number; record: Played } | undefined;
    const { torn } = await readEarlier(out, (written, text) => {
      const place = lines.push(text ?? JSON.stringify(written)) - 1;
      if (!isObject(written) || typeof written.model !== "string" || typeof written.item !== "string")
        throw new InputError("this file is not a run, so nothing was written", "give another --out");
      if (written.item !== id) return;
      const { key, stored, generation } = this.scorer.score(written);
      if (!isSameRun(key, runKeyOf(suite, this.blank)) || generation.sample > 0) return;
      if (written.via !== via || "label" in written)
        throw new InputError(`this transcript of ${id} is not from toolgap ${via}`, "give another --out or --name");
      found = { place, record: stored };
    });
    if (torn > 0) throw new InputError("the last line is cut off", "resume the run that wrote it", { file: out });
    return { lines, ...(found ?? { place: lines.length, record: this.blank }) };
  }
}

export function briefing({ conversation: { system, turns } }: Playthrough): string {
  return [system, ...turns.map((turn) => ("text" in turn ? turn.text : ""))].join("\n\n");
}
