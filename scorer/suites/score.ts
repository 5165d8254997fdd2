// One record, judged by its entry's engine.
import type { Generation, Judgement } from "#types/verdict";
import { judgeEpisode } from "../episodes/judge.js";
import type { Playthrough } from "../episodes/playthrough.js";
import { judgeItem } from "../items/judge.js";
import type { Judged } from "../records/judgement.js";
import { normalise, requireAnswer, withoutDeepCalls } from "../records/normalise.js";
import type { NormalGeneration } from "../records/records.js";
import { type RunKey, runKeyOf } from "../records/run-key.js";
import type { Reading } from "../reply/read.js";
import type { Entry } from "./suite.js";

export interface Scored {
  entry: Entry;
  /** The record with the keys that it was written with. It is the very object that was scored, unless a value was tidied. */
  stored: Generation;
  generation: NormalGeneration;
  key: RunKey;
  judgement: Judgement;
  /** What the reply was read as. Absent where it was not scored. */
  reading?: Reading;
  /** An episode as it was replayed. */
  playthrough?: Playthrough;
}

/** For a record that is known to be a generation, and to answer this entry. */
export function scoreGeneration(entry: Entry, stored: Generation): Scored {
  requireAnswer(stored, entry.episode !== undefined);
  const generation = normalise(stored);
  // A setup changes no check, so a record is stale only if the suite's own part of its prompt has changed.
  const plain = generation.setup_id ? { ...generation, prompt_hash: generation.plain_prompt_hash } : generation;
  const { judgement, reading, playthrough, wording }: Judged & Pick<Scored, "reading" | "playthrough"> = entry.item
    ? judgeItem(entry, plain)
    : judgeEpisode(entry, plain);
  return {
    entry,
    stored: withoutDeepCalls(stored),
    generation: withoutDeepCalls(generation),
    key: runKeyOf(entry.suite, generation, wording),
    judgement,
    reading,
    playthrough,
  };
}
