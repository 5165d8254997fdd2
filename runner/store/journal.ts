// FILE.journal: the progress of the questions that have no record yet, so that a kill loses no turn and no bill.
import { existsSync, realpathSync, rmSync, statSync } from "node:fs";
import type { Generation } from "#types/verdict";
import { readEarlier } from "../../io/earlier-records.js";
import { refusal } from "../../io/overwrite.js";
import { InputError, isObject } from "../../scorer/core/index.js";
import type { Heading } from "../plan/jobs.js";
import { type Event, Progress } from "./progress.js";
import { Store } from "./store.js";

export interface Unfinished {
  /** The keys that its record will have. */
  record: Heading;
  progress: Progress;
}

/** Its turns and bills would enter a run that they are not of, and removing it would lose paid replies. */
export function refuseOrphanedJournal(run: string): void {
  const file = `${run}.journal`;
  if (existsSync(run) || !existsSync(file)) return;
  const fix = `to resume that run, put its file back as ${run}; to start afresh, delete the journal`;
  throw new InputError("this journal is of a run whose file is gone", fix, { file });
}

export class Journal {
  private readonly questions = new Map<string, Unfinished>();
  private store: Store | undefined;
  /** Absent when the run goes to a pipe or a device, and so cannot be resumed. */
  private readonly file: string | undefined;

  constructor(
    run: string | undefined,
    private readonly noted?: (record: Heading, event: Event) => void,
  ) {
    const stats = run === undefined ? undefined : statSync(run, { throwIfNoEntry: false });
    this.file = run !== undefined && stats?.isFile() ? `${realpathSync(run)}.journal` : undefined;
  }

  get unfinished(): Unfinished[] {
    return [...this.questions.values()].filter(({ progress }) => !progress.isEmpty);
  }

  async read(): Promise<this> {
    if (this.file) await readEarlier(this.file, (line) => this.replay(line));
    return this;
  }

  /** The caller holds the lock on the run's file. */
  async open(): Promise<this> {
    if (this.file) this.store = await Store.open(this.file, (line) => this.replay(line));
    return this;
  }

  progressOf(record: Heading): Progress {
    const id = idOf(record);
    const keep = (event: Event): void => {
      this.store?.append({ ...question.record, ...event });
      this.noted?.(question.record, event);
      if (event.event === "done") this.questions.delete(id);
    };
    const question: Unfinished = this.questions.get(id) ?? { record, progress: new Progress(keep) };
    // A question that holds only a bill may be asked again with other settings.
    question.record = record;
    this.questions.set(id, question);
    return question.progress;
  }

  async close(): Promise<void> {
    await this.store?.close();
    if (this.file && this.store && this.unfinished.length === 0) rmSync(this.file, { force: true });
  }

  private replay(line: unknown): void {
    if (!isObject(line) || typeof line.event !== "string" || typeof line.item !== "string")
      throw refusal(this.file as string, "this file is not a journal that toolgap wrote");
    const { event, bill, cut_off, turn, ...record } = line as Generation & Record<string, unknown>;
    const progress = this.progressOf(record);
    progress.apply({ event, bill, cut_off, turn } as Event);
    if (progress.isEmpty) this.questions.delete(idOf(record));
  }
}

function idOf({ model, run, condition, mode, strict, item, sample }: Generation): string {
  return JSON.stringify([model, run ?? "", condition, mode, !strict, item, sample ?? 0]);
}
