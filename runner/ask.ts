// Keeps an endpoint full, and decides what to do about each fault. The CLI and the Kaggle task differ only in `send` and `save`.
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Question } from "../scorer/prompts.js";
import type { Generation } from "../scorer/records.js";
import { adapt, type Dialect, recordedSettings, type Settings, USUAL_DIALECT } from "./request.js";
import { type Exchange, interpret, type Outcome } from "./response.js";

export interface Job {
  /** The keys of the generation that are known before asking. */
  record: Generation;
  question: Question;
}

export interface AskOptions {
  jobs: Iterator<Job>;
  settings: Settings;
  concurrency: number;
  retries: number;
  key?: string;
  send(job: Job, dialect: Dialect): Promise<Exchange>;
  /** If it throws, the run ends at once. */
  save(generation: Generation): void;
}

export interface Stop {
  reason: string;
  status?: number;
}

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 60_000;
const BLANK_TRIES = 3;
const MOST_ADAPTATIONS = 4;
/** After this many questions in a row have used up their retries, the endpoint is down. */
const OUTAGE = 32;

type Settled = Exclude<Outcome, { kind: "fatal" }> & { dialect: Dialect };

export class Asker {
  inFlight = 0;
  stopped: Stop | undefined;
  private readonly waits = new AbortController();
  private readonly dialects = new Map<string, Dialect>();
  private readonly blanks: { job: Job; order: number }[] = [];
  private started = 0;
  /** For each model, the latest question in order of asking that it really answered. */
  private readonly lastAnswered = new Map<string, number>();
  private failuresInARow = 0;

  constructor(private readonly options: AskOptions) {
    setMaxListeners(0, this.waits.signal);
  }

  /** Asks nothing more. Replies already on their way are paid for, so they are still awaited and saved. */
  stop(stop: Stop): void {
    this.stopped ??= stop;
    this.waits.abort();
  }

  async run(): Promise<void> {
    await this.drain(this.options.jobs, (job) => this.askFirst(job));
    await this.drain(this.blanks.values(), ({ job, order }) => this.askBlankAgain(job, order));
  }

  private async drain<Task>(tasks: Iterator<Task>, work: (task: Task) => Promise<void>): Promise<void> {
    const worker = async (): Promise<void> => {
      while (!this.stopped) {
        const next = tasks.next();
        if (next.done) return;
        await work(next.value);
      }
    };
    try {
      await Promise.all(Array.from({ length: this.options.concurrency }, worker));
    } catch (error) {
      this.stop({ reason: "a reply could not be saved" });
      throw error;
    }
  }

  private async askFirst(job: Job): Promise<void> {
    const order = this.started++;
    const outcome = await this.settle(job, Math.min(BLANK_TRIES, this.options.retries + 1));
    if (outcome?.kind === "answer") {
      const { model } = job.record;
      this.lastAnswered.set(model, Math.max(order, this.lastAnswered.get(model) ?? 0));
    }
    if (outcome?.kind === "blank") this.blanks.push({ job, order });
    if (outcome) this.finish(job, outcome, false);
  }

  /** A blank is the model's if a question asked after it was answered, or if it was asked last and the one before was. */
  private async askBlankAgain(job: Job, order: number): Promise<void> {
    const answered = this.lastAnswered.get(job.record.model);
    const isAlone =
      answered === order - 1 &&
      !this.blanks.some((other) => other.order > order && other.job.record.model === job.record.model);
    if (answered === undefined || (answered < order && !isAlone)) return;
    const outcome = await this.settle(job, 1);
    if (outcome) this.finish(job, outcome, true);
  }

  private finish({ record }: Job, outcome: Settled, acceptsBlank: boolean): void {
    const isAnswer = outcome.kind === "answer" || (outcome.kind === "blank" && acceptsBlank);
    const result = "reply" in outcome ? outcome.reply : { reply: "" };
    const error = isAnswer ? undefined : outcome.error;
    const generation = {
      ...record,
      ...result,
      error,
      settings: recordedSettings(this.options.settings, outcome.dialect),
    };
    this.options.save(generation);
    if (isAnswer) this.failuresInARow = 0;
    else if (outcome.kind !== "rejected" && ++this.failuresInARow >= OUTAGE + this.options.concurrency) {
      this.stop({ reason: `${this.failuresInARow} questions in a row failed. The last: ${error}` });
    }
  }

  /** Asks until there is something to record. Undefined if the run stops first. */
  private async settle(job: Job, blankTries: number): Promise<Settled | undefined> {
    const { model } = job.record;
    let [failures, blanks, adaptations] = [0, 0, 0];
    while (!this.stopped) {
      const dialect = this.dialects.get(model) ?? USUAL_DIALECT;
      this.inFlight++;
      const exchange = await this.options.send(job, dialect).finally(() => this.inFlight--);
      const outcome = interpret(exchange, this.options.key);
      if (outcome.kind === "fatal") {
        this.stop({ reason: outcome.error, status: outcome.status });
        return undefined;
      }
      const change =
        outcome.kind === "rejected" && adaptations++ < MOST_ADAPTATIONS ? adapt(dialect, outcome.message) : undefined;
      if (change) {
        const current = this.dialects.get(model) ?? USUAL_DIALECT;
        this.dialects.set(model, {
          ...current,
          ...change,
          refused: [...new Set([...current.refused, ...(change.refused ?? [])])],
        });
      } else if (outcome.kind === "retry" && failures < this.options.retries)
        await this.wait(failures++, outcome.waitMs);
      else if (outcome.kind === "blank" && ++blanks < blankTries) await this.wait(blanks - 1);
      else return { ...outcome, dialect };
    }
    return undefined;
  }

  private async wait(earlierWaits: number, asked?: number): Promise<void> {
    const backoff = FIRST_WAIT_MS * 2 ** earlierWaits * (0.75 + Math.random() / 2);
    // Rejects only when the run stops, which the caller checks.
    await sleep(Math.min(asked ?? backoff, LONGEST_WAIT_MS), undefined, { signal: this.waits.signal }).catch(() => {});
  }
}
