// What a task tests its scorer on before it asks anything.

import type { Condition, Generation } from "#types/verdict";
import { DECLINE, hashOf, jsonLines } from "../scorer/core/index.js";
import {
  type EpisodeEntry,
  finishing,
  Playthrough,
  reference,
  type Said,
  said,
  trap,
} from "../scorer/episodes/index.js";
import type { ItemEntry } from "../scorer/items/index.js";
import type { Mode } from "../scorer/records/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { askedEntries, type Suite } from "../scorer/suites/index.js";

const ITEMS = 5;
/** Fewer, since a transcript is long. */
const EPISODES = 3;

/** Answers of every kind to a few questions, with the labels that they get here. */
export function knownReplies(
  scorer: Scorer,
  suite: Suite,
  condition: Condition,
  mode: Mode,
): { known_replies: string; known_labels: string[] } {
  const entries = askedEntries(suite, condition);
  const generations = entries
    .filter((_, at) => at % Math.ceil(entries.length / (suite.level ? EPISODES : ITEMS)) === 0)
    .flatMap((entry) => {
      const answers = entry.item ? repliesTo(entry) : transcriptsOf(entry, mode);
      return answers.map((answer) => ({ model: "known", item: entry.id, condition, mode, ...answer }));
    });
  return {
    known_replies: jsonLines(generations),
    known_labels: generations.map((generation) => scorer.score(generation).judgement.label),
  };
}

function repliesTo({ item }: ItemEntry): Partial<Generation>[] {
  const calls = [item.reference, item.trap].flatMap((values) =>
    values ? JSON.stringify({ name: item.tool.name, arguments: values }) : [],
  );
  return [...calls, `{"${DECLINE}": "It cannot."}`, "", '{"name": '].map((reply) => ({ reply }));
}

/** With the prompt's hash and every result, so that they are stale on a Node that makes other episodes of the seed. */
function transcriptsOf({ episode }: EpisodeEntry, mode: Mode): Partial<Generation>[] {
  const scripts = [reference(episode), trap(episode), [[finishing([])]]].map((script): Said[] =>
    script.map((calls) => (mode === "native" ? said(calls) : { reply: JSON.stringify(calls) })),
  );
  return [...scripts, [{ reply: '{"name": ' }, { reply: "" }]].map((script) => {
    const playthrough = new Playthrough(episode, mode);
    const turns = script.map((turn) => ({ ...turn, results: playthrough.take(turn).results }));
    return { prompt_hash: hashOf(playthrough.conversation), turns };
  });
}
