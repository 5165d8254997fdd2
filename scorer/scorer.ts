import type { Conversation } from "./core/conversation.js";
import { InputError } from "./core/errors.js";
import { excerpt } from "./core/json.js";
import type { Validator } from "./core/schema/validator.js";
import { suggest } from "./core/suggest.js";
import { placeOfId } from "./episodes/catalogue.js";
import { opening } from "./episodes/prompt.js";
import { conversationOf, type Question, questionOf, type Style } from "./items/prompts/prompts.js";
import { suiteName } from "./kit/levels.js";
import { asGeneration } from "./records/normalise.js";
import type { Condition, Generation, Verdict } from "./records/records.js";
import { Ledger } from "./scores/ledger.js";
import { type Summary, summarise } from "./scores/summary.js";
import { askedEntries } from "./suites/asked.js";
import { joinCopies } from "./suites/copies.js";
import { type Scored, scoreGeneration } from "./suites/score.js";
import type { Entry, Suite, SuiteLoader } from "./suites/suite.js";

/** What a bundle exports: everything that turns its suites into prompts, and replies into scores. */
export class Scorer {
  private readonly loaded = new Map<string, Suite>();
  private readonly found = new Map<string, Entry>();
  readonly summarise = summarise;

  /** Suites load on first use, so a small run pays only for its own. */
  constructor(
    private readonly loaders: Record<string, SuiteLoader>,
    private readonly validateGeneration: Validator,
    /** Which copy of an episode suite its name stands for. An episode's id finds its own copy. */
    private readonly seed = 0,
    /** How many copies it stands for, from that one upwards. */
    private readonly copies = 1,
  ) {}

  get suiteNames(): string[] {
    return Object.keys(this.loaders);
  }

  get suites(): Suite[] {
    return this.suiteNames.map((name) => this.suite(name));
  }

  suite(name: string, seed = this.seed, copies = seed === this.seed ? this.copies : 1): Suite {
    const first = this.copy(name, seed);
    if (copies === 1 || !first.level) return first;
    const key = `${name} ${seed} ${copies}`;
    const known = this.loaded.get(key);
    if (known) return known;
    const parts = Array.from({ length: copies }, (_, at) => this.copy(name, seed + at));
    const joined = joinCopies(parts);
    if (seed === this.seed && copies === this.copies) for (const part of parts) part.partOf = joined;
    this.loaded.set(key, joined);
    return joined;
  }

  private copy(name: string, seed: number): Suite {
    if (!Object.hasOwn(this.loaders, name)) {
      const fix = suggest(name, this.suiteNames, `use ${this.suiteNames.join(" or ")}, or the path of a suite folder`);
      throw new InputError(`there is no suite ${excerpt(name)}`, fix);
    }
    const key = `${name} ${seed}`;
    const suite = this.loaded.get(key) ?? (this.loaders[name] as SuiteLoader)(seed);
    this.loaded.set(key, suite);
    return suite;
  }

  entry(id: string): Entry {
    const known = this.found.get(id);
    if (known) return known;
    const place = placeOfId(id);
    // The likeliest suite comes first, so that the others need not load.
    const likeliest = this.suiteNames.filter((name) => place && name === suiteName(place.level));
    for (const name of new Set([...likeliest, ...this.suiteNames])) {
      const entry = (this.copies > 1 && this.suite(name).byId.get(id)) || this.suite(name, place?.copy, 1).byId.get(id);
      if (!entry) continue;
      this.found.set(entry.id, entry);
      return entry;
    }
    const ids = this.suites.flatMap((suite) => [...suite.byId.keys()]);
    const fix = suggest(id, ids, "name the suite that it belongs to with --suite");
    throw new InputError(`there is no item ${excerpt(id)} in ${this.suiteNames.join(" or ")}`, fix);
  }

  /** For an episode, how it opens. */
  conversation({ item, episode }: Entry, condition: Condition, style?: Style): Conversation {
    return item ? conversationOf(item, condition, style) : opening(episode, style?.mode ?? "native");
  }

  question(entry: Entry, condition: Condition, style?: Style): Question {
    return questionOf(entry.id, condition, this.conversation(entry, condition, style));
  }

  questions(suite: string, condition: Condition, style?: Style): Question[] {
    return askedEntries(this.suite(suite), condition).map((entry) => this.question(entry, condition, style));
  }

  /** Checks that a parsed record has a generation's form. */
  generation(record: unknown): Generation {
    return asGeneration(record, this.validateGeneration);
  }

  score(record: unknown): Scored {
    const stored = this.generation(record);
    return scoreGeneration(this.entry(stored.item), stored);
  }

  verdict(record: unknown): Verdict {
    const { stored, judgement } = this.score(record);
    return { ...stored, ...judgement };
  }

  /** One for each run among the records. */
  summaries(records: Iterable<unknown>): Summary[] {
    const ledger = this.newLedger();
    for (const record of records) ledger.add(this.score(record));
    return ledger.runs.map(summarise);
  }

  newLedger(): Ledger {
    return new Ledger();
  }
}
