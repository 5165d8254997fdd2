// Keeps one model busy with its jobs, and knows when to give up.
import { EventEmitter, once } from "node:events";
import type { Generation } from "../scorer/records/records.js";
import type { Halt, Stop } from "./halt.js";
import type { Place } from "./lockstep.js";
import type { Answerer, JobResult } from "./model.js";
import type { Job } from "./plan/jobs.js";
import type { History } from "./store/history.js";
import type { Journal } from "./store/journal.js";

interface QueueOptions {
  history: History;
  journal: Journal;
  answerer: Answerer;
  halt: Halt;
  place?: Place;
  /** If it throws, the run ends at once. */
  save(generation: Generation): void;
}

/** After this many failed questions in a row, beyond those in flight, the endpoint is down. */
const OUTAGE = 32;
/** After this many refusals, with nothing ever answered, the fault is in what all requests share. */
const REFUSALS = 10;
/** Each of these has waited out a rate limit in which no request got in. */
const LOCKOUTS = 3;

export class Queue {
  lastError: string | undefined;
  private readonly blanks: { job: Job; order: number }[] = [];
  private started = 0;
  /** The latest question, in order of asking, that was really answered. */
  private lastAnswered: number | undefined;
  /** Since the last answer. */
  private streak = { failed: 0, refused: 0, lockedOut: 0 };

  constructor(readonly options: QueueOptions) {}

  async run(): Promise<void> {
    const { history, place, halt } = this.options;
    await this.drain(history.unanswered(), (job) => this.askFirst(job), place);
    await this.drain(this.blanks, ({ job, order }) => this.askBlankAgain(job, order));
    const trouble = this.trouble(Math.max(2, Math.min(REFUSALS, this.started)));
    if (trouble) halt.stop(trouble);
  }

  private async drain<Task>(tasks: Iterable<Task>, work: (task: Task) => Promise<void>, place?: Place): Promise<void> {
    const { halt, answerer } = this.options;
    const ends = new EventEmitter();
    const crashes: unknown[] = [];
    let running = 0;
    const waitWhile = async (isBusy: () => unknown): Promise<void> => {
      while (crashes.length === 0 && isBusy()) await once(ends, "end");
      if (crashes.length > 0) throw crashes[0];
    };
    for (const task of tasks) {
      // Failures come back faster than answers, so trouble is believed only once nothing is left in flight.
      await waitWhile(() => running >= answerer.width || (running > 0 && this.trouble()));
      const trouble = this.trouble();
      if (trouble) halt.stop(trouble);
      if (!halt.stopped) await place?.advance();
      if (halt.stopped) break;
      running++;
      work(task)
        .catch((error) => {
          crashes.push(error);
          halt.stop({ reason: "a reply could not be saved" });
        })
        .finally(() => {
          running--;
          ends.emit("end");
        });
    }
    place?.leave();
    await waitWhile(() => running > 0);
  }

  private async askFirst(job: Job): Promise<void> {
    const order = this.started++;
    const kind = await this.ask(job, false);
    if (kind === "answer") this.lastAnswered = Math.max(order, this.lastAnswered ?? 0);
    if (kind === "blank") this.blanks.push({ job, order });
  }

  /** A blank is the model's if a question asked after it was answered, or if it was asked last and the one before was. */
  private async askBlankAgain(job: Job, order: number): Promise<void> {
    const answered = this.lastAnswered;
    const isAlone = answered === order - 1 && !this.blanks.some((other) => other.order > order);
    if (answered !== undefined && (answered > order || isAlone)) await this.ask(job, true);
  }

  private async ask(job: Job, trustsBlanks: boolean): Promise<JobResult["kind"]> {
    const { answerer, journal, save } = this.options;
    const progress = journal.progressOf(job.record);
    const { kind, generation } = await answerer.answer(job, progress, trustsBlanks);
    if (!generation) return kind;
    save(generation);
    // An error's record takes over the bill. The turns before it wait for the next try.
    progress.note(kind === "answer" ? { event: "done" } : { event: "owed", bill: {} });
    if (generation.error) this.lastError = String(generation.error);
    if (kind === "answer") this.streak = { failed: 0, refused: 0, lockedOut: 0 };
    else if (kind !== "stopped") this.countFailure(kind, job);
    return kind;
  }

  private countFailure(kind: JobResult["kind"], { hasFailed }: Job): void {
    // A question that was refused before says nothing new about the endpoint.
    if (kind === "rejected" && hasFailed && this.hasAnswers) return;
    this.streak.failed++;
    this.streak.refused += Number(kind === "rejected");
    this.streak.lockedOut += Number(kind === "crowded");
  }

  private get hasAnswers(): boolean {
    return this.options.history.hasAnswers || this.lastAnswered !== undefined;
  }

  private trouble(refusals = REFUSALS): Stop | undefined {
    const { failed, refused, lockedOut } = this.streak;
    if (refused >= refusals && !this.hasAnswers) {
      const reason = `the endpoint refused ${refused} questions and answered none. ${this.lastError}`;
      return { reason, fix: "change the options, or the endpoint's setup, to meet that reason", isUsage: true };
    }
    const isDown = failed >= OUTAGE + this.options.answerer.width || lockedOut >= LOCKOUTS;
    return isDown ? { reason: `${failed} questions in a row failed. The last: ${this.lastError}` } : undefined;
  }
}
