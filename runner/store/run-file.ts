// A run's file and its journal, as the models of one command share them.

import type { Generation } from "#types/verdict";
import { readEarlier } from "../../io/earlier-records.js";
import { isObject } from "../../scorer/core/index.js";
import { MOST_COPIES } from "../../scorer/episodes/index.js";
import type { Scorer } from "../../scorer/scorer.js";
import type { Ledger, Run } from "../../scorer/scores/index.js";
import type { Entry, Scored, Suite } from "../../scorer/suites/index.js";
import type { Model } from "../model.js";
import { type Heading, suitesOf } from "../plan/jobs.js";
import { History } from "./history.js";
import { Journal, refuseOrphanedJournal } from "./journal.js";
import type { Event } from "./progress.js";
import { Store } from "./store.js";

interface Listeners {
  /** Is given each record that counts towards its run, earlier ones included. */
  counted?(scored: Scored, run: Run): void;
  /** Is given each line of the journal. */
  noted?(record: Heading, event: Event): void;
}

export class RunFile {
  /** One for each model, in order. */
  readonly histories: History[];
  journal: Journal;
  readonly ledger: Ledger;
  private readonly suites: Suite[];
  /** The texts of each setup that the file does not hold yet, by id. They are long, so they are written once. */
  private readonly unwritten = new Map<Generation["setup_id"], Generation["setup_text"]>();
  private store: Store | undefined;

  /** Unless it is then opened, it is held only in memory. */
  constructor(
    private readonly scorer: Scorer,
    models: Model[],
    private readonly listeners: Listeners = {},
  ) {
    this.journal = new Journal(undefined, listeners.noted);
    this.ledger = scorer.newLedger();
    this.histories = models.map((model) => new History(scorer, this.ledger, model));
    this.suites = suitesOf(models.flatMap(({ plan }) => plan.entries));
    for (const { plan, hide } of models) {
      if (!plan.setup) continue;
      const { id, ...texts } = plan.setup;
      const hidden = JSON.stringify(texts, (_, value) => (typeof value === "string" ? hide(value) : value));
      this.unwritten.set(id, JSON.parse(hidden));
    }
  }

  /** Only looks. */
  async read(file: string): Promise<void> {
    await readEarlier(file, (record) => this.addEarlier(record));
    this.journal = await new Journal(file).read();
    this.addUnfinished();
  }

  async open(file: string): Promise<void> {
    refuseOrphanedJournal(file);
    this.store = await Store.open(file, (record) => this.addEarlier(record));
    this.journal = await new Journal(file, this.listeners.noted).open();
    this.addUnfinished();
  }

  /** Saves it, and only then scores it, so that a fault in scoring loses no reply. */
  append(generation: Generation): void {
    const setup_text = this.unwritten.get(generation.setup_id);
    this.store?.append(setup_text ? { ...generation, setup_text } : generation);
    this.unwritten.delete(generation.setup_id);
    this.count(this.scorer.score(generation));
  }

  async close(): Promise<void> {
    await this.journal.close();
    await this.store?.close();
  }

  private addEarlier(record: unknown): void {
    // The file may also hold runs on other suites, which are left alone.
    const id = isObject(record) && "model" in record ? record.item : undefined;
    if (typeof id === "string" && !this.entryOf(id) && !this.isOfMoreCopies(record as Generation)) return;
    const scored = this.scorer.score(record);
    if (scored.stored.setup_text) this.unwritten.delete(scored.stored.setup_id);
    for (const history of this.histories) history.addEarlier(scored);
    this.count(scored);
  }

  private addUnfinished(): void {
    for (const unfinished of this.journal.unfinished) {
      const entry = this.entryOf(unfinished.record.item);
      if (entry) for (const history of this.histories) history.addUnfinished(entry, unfinished);
    }
  }

  /** An earlier command may have asked the same run for more copies than this one does. */
  private isOfMoreCopies({ item, first_seed, copies }: Generation): boolean {
    const isAmong = ({ name, level, seed = 0 }: Suite): boolean =>
      level !== undefined && seed === first_seed && this.scorer.suite(name, seed, copies as number).byId.has(item);
    return typeof copies === "number" && copies > 1 && copies <= MOST_COPIES && this.suites.some(isAmong);
  }

  private entryOf(id: string): Entry | undefined {
    return this.suites.find((suite) => suite.byId.has(id))?.byId.get(id);
  }

  private count(scored: Scored): void {
    if (this.ledger.add(scored) === "counted") this.listeners.counted?.(scored, this.ledger.find(scored.key) as Run);
  }
}
