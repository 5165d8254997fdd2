// An episode that someone else's agent plays. Its transcript is one line of a run's file, rewritten at every turn.
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { replaceFile } from "../io/draft.js";
import { lock } from "../io/lock.js";
import { readEarlier } from "../runner/store.js";
import { InputError } from "../scorer/core/errors.js";
import { isObject } from "../scorer/core/json.js";
import { Playthrough } from "../scorer/episodes/playthrough.js";
import { replay } from "../scorer/episodes/replay.js";
import { EPISODE_CONDITION } from "../scorer/kit/levels.js";
import type { Generation, SavedTurn } from "../scorer/records/records.js";
import { isSameRun, runKeyOf } from "../scorer/records/run-key.js";
import type { Scorer } from "../scorer/scorer.js";
import type { EpisodeEntry } from "../scorer/suites/suite.js";

/** Agents that play side by side take turns at one file. */
const LOCK_WAIT_MS = 30_000;

export interface Player {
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
    private readonly player: Player,
  ) {
    const entry = scorer.entry(id);
    if (!entry.episode)
      throw new InputError(
        `${id} is a single-call item`,
        "give an episode's id; toolgap prompts --suite episodes-1 lists some",
      );
    this.entry = entry;
    const { model, name, via } = player;
    const { prompt_hash } = scorer.question(entry, EPISODE_CONDITION, { mode: "native" });
    const facts = { ...(name && { run: name }), suite_version: entry.suite.version, prompt_hash, via };
    this.blank = { model, item: id, condition: EPISODE_CONDITION, mode: "native", ...facts, turns: [] };
  }

  /** Saves the turns that `change` makes of the saved ones, with their results, and gives the episode as it then stands. */
  async update(change: (turns: SavedTurn[], soFar: Playthrough) => SavedTurn[]): Promise<Playthrough> {
    const { out } = this.player;
    mkdirSync(dirname(out), { recursive: true });
    appendFileSync(out, "");
    const unlock = await lock(out, LOCK_WAIT_MS);
    try {
      const { lines, place, record } = await this.read();
      const { playthrough: soFar, stale } = replay(this.entry.episode, record);
      if (stale)
        throw new InputError(`the saved turns cannot go on. ${stale}`, "give another --out or --name", { file: out });
      const playthrough = new Playthrough(this.entry.episode);
      const turns = change(record.turns ?? [], soFar).map((turn) => ({
        ...turn,
        results: playthrough.take(turn).results,
      }));
      lines[place] = JSON.stringify({ ...record, turns });
      replaceFile(out, () => lines.map((line) => `${line}\n`));
      return playthrough;
    } finally {
      unlock();
    }
  }

  private async read(): Promise<{ lines: string[]; place: number; record: Played }> {
    const { out, via } = this.player;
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
