import { askedEntries } from "./conditions.js";
import type { Conversation } from "./conversation.js";
import { InputError } from "./errors.js";
import { excerpt } from "./json.js";
import { judge } from "./judge.js";
import { Ledger } from "./ledger.js";
import { asGeneration, normalise, withoutDeepCalls } from "./normalise.js";
import { conversationOf, type Question, renderQuestion, type Style } from "./prompts.js";
import type { Condition, Generation, Scored } from "./records.js";
import { runKeyOf } from "./run-key.js";
import { suggest } from "./suggest.js";
import type { Entry, Suite, Validator } from "./suite.js";
import { summarise } from "./summary.js";

/** What a bundle exports: everything that turns its suites into prompts, and replies into scores. */
export class Scorer {
  private readonly loaded = new Map<string, Suite>();
  private readonly found = new Map<string, Entry>();
  readonly summarise = summarise;

  /** Suites load on first use, so a small run pays only for its own. */
  constructor(
    private readonly loaders: Record<string, () => Suite>,
    private readonly validateGeneration: Validator,
  ) {}

  get suiteNames(): string[] {
    return Object.keys(this.loaders);
  }

  get suites(): Suite[] {
    return this.suiteNames.map((name) => this.suite(name));
  }

  suite(name: string): Suite {
    if (!Object.hasOwn(this.loaders, name)) {
      const fix = suggest(name, this.suiteNames, `use ${this.suiteNames.join(" or ")}, or the path of a suite folder`);
      throw new InputError(`there is no suite ${excerpt(name)}`, fix);
    }
    const suite = this.loaded.get(name) ?? (this.loaders[name] as () => Suite)();
    this.loaded.set(name, suite);
    return suite;
  }

  entry(id: string): Entry {
    const known = this.found.get(id);
    if (known) return known;
    for (const name of this.suiteNames) {
      const entry = this.suite(name).byId.get(id);
      if (!entry) continue;
      this.found.set(entry.id, entry);
      return entry;
    }
    const ids = this.suites.flatMap((suite) => [...suite.byId.keys()]);
    const fix = suggest(id, ids, "name the suite that it belongs to with --suite");
    throw new InputError(`there is no item ${excerpt(id)} in ${this.suiteNames.join(" or ")}`, fix);
  }

  conversation({ item }: Entry, condition: Condition, style?: Style): Conversation {
    return conversationOf(item, condition, style);
  }

  question({ item }: Entry, condition: Condition, style?: Style): Question {
    return renderQuestion(item, condition, style);
  }

  questions(suite: string, condition: Condition, style?: Style): Question[] {
    return askedEntries(this.suite(suite), condition).map((entry) => this.question(entry, condition, style));
  }

  /** Checks that a parsed record is a generation, and judges it. */
  score(record: unknown): Scored {
    const stored = asGeneration(record, this.validateGeneration);
    return scoreGeneration(this.entry(stored.item), stored);
  }

  newLedger(): Ledger {
    return new Ledger();
  }
}

/** For a record that is known to be a generation, and to answer this entry. */
export function scoreGeneration(entry: Entry, stored: Generation): Scored {
  const generation = normalise(stored);
  const { judgement, reading, wording } = judge(entry, generation);
  return {
    entry,
    stored: withoutDeepCalls(stored),
    generation: withoutDeepCalls(generation),
    key: runKeyOf(entry.suite, generation, wording),
    judgement,
    reading,
  };
}
