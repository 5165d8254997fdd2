// The transcript that `play` or `serve` keeps, as one line of a run's file.
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { Generation } from "#types/verdict";
import { replaceFile } from "../io/draft.js";
import { readEarlier } from "../io/earlier-records.js";
import { lock } from "../io/lock.js";
import { InputError, isObject } from "../scorer/core/index.js";
import { isSameRun } from "../scorer/records/index.js";
import type { Scorer } from "../scorer/scorer.js";
import type { Scored } from "../scorer/suites/index.js";

/** Agents that play side by side take turns at one file. */
const LOCK_WAIT_MS = 30_000;

export const PLAY_ELSEWHERE = "give another --out or --name";

export class SavedTranscript {
  /** `blank` is the record before any turn. Its `via` names the command, which changes no other's records. */
  constructor(
    private readonly scorer: Scorer,
    private readonly blank: Generation & { via?: string },
    private readonly file: string,
  ) {}

  /** Saves what `change` gives, in place of the record that it is given, if the file holds one. */
  async update(change: (saved: Scored | undefined) => Generation): Promise<void> {
    const { file } = this;
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, "");
    const unlock = await lock(file, LOCK_WAIT_MS);
    try {
      const { lines, place, saved } = await this.read();
      lines[place] = JSON.stringify(change(saved));
      replaceFile(file, () => lines.map((line) => `${line}\n`));
    } finally {
      unlock();
    }
  }

  private async read(): Promise<{ lines: string[]; place: number; saved?: Scored }> {
    const { scorer, blank, file } = this;
    const { key } = scorer.score(blank);
    const lines: string[] = [];
    let found: { place: number; saved: Scored } | undefined;
    const { torn } = await readEarlier(file, (written, text) => {
      const place = lines.push(text ?? JSON.stringify(written)) - 1;
      if (!isObject(written) || typeof written.model !== "string" || typeof written.item !== "string")
        throw new InputError("this file is not a run, so nothing was written", "give another --out");
      if (written.item !== blank.item) return;
      const saved = scorer.score(written);
      if (!isSameRun(saved.key, key) || saved.generation.sample > 0) return;
      if (written.via !== blank.via || "label" in written)
        throw new InputError(`this transcript of ${blank.item} is not from toolgap ${blank.via}`, PLAY_ELSEWHERE);
      found = { place, saved };
    });
    if (torn > 0) throw new InputError("the last line is cut off", "resume the run that wrote it", { file });
    return { lines, place: lines.length, ...found };
  }
}
