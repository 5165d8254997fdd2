import { openScorer } from "../build/open-scorer.js";
import { CONDITIONS } from "../scorer/conditions.js";
import { InputError } from "../scorer/errors.js";
import type { Question, Style } from "../scorer/prompts.js";
import type { Condition, Generation, Verdict } from "../scorer/records.js";
import type { Item } from "../scorer/suite.js";
import type { Summary } from "../scorer/summary.js";

export { isInputError } from "../scorer/errors.js";
export type { Finding, Label } from "../scorer/records.js";
export type { Tool } from "../scorer/suite.js";
export type { Condition, Generation, Item, Question, Summary, Verdict };
export { CONDITIONS };

export interface Suite {
  name: string;
  version: number;
  items: Item[];
  /** The questions that a condition asks. */
  prompts(condition: Condition, style?: Style): Question[];
  /** Throws an input error if the record is not a generation for one of the suite's items. */
  score(generation: Generation): Verdict;
  /** A summary for each model, condition and mode. It takes verdicts too, and scores them afresh. */
  summarise(generations: Iterable<Generation>): Summary[];
}

/** A built-in suite by name, or a suite folder, which is proved first. */
export async function loadSuite(nameOrFolder: string): Promise<Suite> {
  const scorer = await openScorer(nameOrFolder);
  const { name, version, entries } = scorer.suite(scorer.suiteNames[0] as string);
  return {
    name,
    version,
    // A copy, so that changing an item cannot change a verdict.
    items: structuredClone(entries.flatMap(({ item }) => item ?? [])),
    prompts(condition, style) {
      if (!CONDITIONS.includes(condition))
        throw new InputError(`there is no condition "${condition}"`, `use one of ${CONDITIONS.join(", ")}`);
      return structuredClone(scorer.questions(name, condition, style));
    },
    score: (generation) => Object.assign({}, generation, scorer.score(generation).judgement),
    summarise(generations) {
      const ledger = scorer.newLedger();
      for (const generation of generations) ledger.add(scorer.score(generation));
      return ledger.runs.map(scorer.summarise);
    },
  };
}
