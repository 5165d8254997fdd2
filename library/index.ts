/// <reference types="node" preserve="true" />
import type { Condition, Generation, Verdict } from "#types/verdict";
import { type Episode, episodeData } from "../dataset/episode-data.js";
import { LiveEpisode } from "../play/live-episode.js";
import { requireSeed } from "../play/seed.js";
import type { Player } from "../play/transcript.js";
import { CONDITIONS, requireCondition } from "../scorer/core/index.js";
import type { Item, Question, Style } from "../scorer/items/index.js";
import type { Summary } from "../scorer/scores/index.js";
import { proveFresh } from "../suites/episodes/prove-fresh.js";
import { openScorer } from "../suites/open-scorer.js";

export type { Tool } from "#types/suite-file";
export type { Ending, ModelTurn, TurnResult } from "../play/live-episode.js";
export type { Message } from "../scorer/core/index.js";
export { isInputError } from "../scorer/core/index.js";
export type { Finding, Label, Mechanism } from "../scorer/records/index.js";
export type { Condition, Episode, Generation, Item, LiveEpisode, Player, Question, Summary, Verdict };
export { CONDITIONS };

export interface Suite {
  name: string;
  version: number;
  /** Empty in a suite of episodes. */
  items: Item[];
  /** Empty in a suite of items. */
  readonly episodes: Episode[];
  /** The questions that a condition asks. For episodes, how each one opens. */
  prompts(condition: Condition, style?: Style): Question[];
  /** Begins an episode, by its id. */
  start(episode: string, player: Player): LiveEpisode;
  /** Throws an input error if the record is not a generation for one of the suite's items. */
  score(generation: Generation): Verdict;
  /** A summary for each model, condition and mode. It takes verdicts too, and scores them afresh. */
  summarise(generations: Iterable<Generation>): Summary[];
}

/** A built-in suite by name, or a folder of items or worlds. `seed` gives a fresh copy of an episode suite. Both of these are proved first. */
export async function loadSuite(nameOrFolder: string, { seed = 0 }: { seed?: number } = {}): Promise<Suite> {
  requireSeed(seed);
  const scorer = await openScorer(nameOrFolder, seed);
  const { name, version, entries } = scorer.suite(scorer.suiteNames[0] as string);
  await proveFresh(entries);
  let episodes: Episode[] | undefined;
  return {
    name,
    version,
    // A copy, so that changing an item cannot change a verdict. JSON also drops the keys that the item lacks.
    items: JSON.parse(JSON.stringify(entries.flatMap(({ item }) => item ?? []))),
    // On first use, since it solves every episode.
    get episodes() {
      episodes ??= structuredClone(entries.flatMap(({ episode }) => (episode ? episodeData(episode) : [])));
      return episodes;
    },
    prompts: (condition, style) => structuredClone(scorer.questions(name, requireCondition(condition), style)),
    start: (episode, player) => new LiveEpisode(scorer, episode, player),
    score: (generation) => scorer.verdict(generation),
    summarise: (generations) => scorer.summaries(generations),
  };
}
