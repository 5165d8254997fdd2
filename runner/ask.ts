// Keeps one model busy with its questions, and knows when to give up. The CLI and the Kaggle task share it.
import type { Generation } from "../scorer/records/records.js";
import { drive, type Ending } from "./drive.js";
import type { Stop } from "./halt.js";
import type { Job } from "./jobs.js";
import type { Progress } from "./progress.js";
import type { Requester } from "./requester.js";
import type { Place } from "./step.js";

export interface AskOptions {
  jobs: Iterable<Job>;
  requester: Requester;
  /** Whether the model has answered in an earlier part of this run. */
  hasAnswers?: boolean;
  place?: Place;
  /** The same object for the same question. */
  progressOf(job: Job): Progress;
  /** If it throws, the run ends at once. */
  save(generation: Generation): void;
}

/** After this many failed questions in a row, beyond those in flight, the endpoint is down. */
const OUTAGE = 32;
/** After this many refusals, with nothing ever answered, the fault is in what all requests share. */
const REFUSALS = 10;
/** Each of these has waited out a rate limit in which no request got in. */
const LOCKOUTS = 3;

interface Queued {
  job: Job;
  startsEarly?: boolean;
}

/**
 * The last few episodes start early and share the places in flight, turn by turn. Otherwise the run would end with
 * several turns at a half-empty endpoint.
 */
function* queued(jobs: Iterable<Job>, concurrency: number): Generator<Queued> {
  const ahead: Job[] = [];
  for (const job of jobs) if (ahead.push(job) >= concurrency) yield { job: ahead.shift() as Job };
  for (const job of ahead) yield { job, startsEarly: job.entry.episode !== undefined };
}

export class Asker {
  private readonly blanks: { job: Job; order: number }[] = [];
  private started = 0;
  /** The latest question, in order of asking, that was really answered. */
  private lastAnswered: number | undefined;
  /** Since the last answer. */
  private streak = { failed: 0, refused: 0, lockedOut: 0, error: "" };

  constructor(private readonly options: AskOptions) {}

  async run(): Promise<void> {
    const { jobs, place, requester } = this.options;
    await this.drain(queued(jobs, requester.options.throttle.concurrency), ({ job }) => this.askFirst(job), place);
    await this.drain(this.blanks, ({ job, order }) => this.askBlankAgain(job, order));
    const trouble = this.trouble(Math.max(2, Math.min(REFUSALS, this.started)));
    if (trouble) requester.options.halt.stop(trouble);
  }

  private async drain<Task extends Queued>(
    tasks: Iterable<Task>,
    work: (task: Task) => Promise<void>,
    place?: Place,
  ): Promise<void> {
    const { halt, throttle } = this.options.requester.options;
    let running = 0;
    let crash: { error: unknown } | undefined;
    let wake = (): void => {};
    const waitWhile = async (isBusy: () => unknown): Promise<void> => {
      while (!crash && isBusy()) {
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
      if (crash) throw crash.error;
    };
    for (const task of tasks) {
      const isFull = (): boolean => !task.startsEarly && running >= throttle.questions;
      // Failures come back faster than answers, so trouble is believed only once nothing is left in flight.
      await waitWhile(() => isFull() || (running > 0 && this.trouble()));
      const trouble = this.trouble();
      if (trouble) halt.stop(trouble);
      if (!halt.stopped) await place?.advance();
      if (halt.stopped) break;
      running++;
      work(task)
        .catch((error) => {
          crash ??= { error };
          halt.stop({ reason: "a reply could not be saved" });
        })
        .finally(() => {
          running--;
          wake();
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

  private async ask(job: Job, trustsBlanks: boolean): Promise<Ending["kind"]> {
    const { requester, progressOf, save } = this.options;
    const progress = progressOf(job);
    const { kind, generation } = await drive(job, progress, requester, trustsBlanks);
    if (!generation) return kind;
    save(generation);
    // An error's record takes over the bill. The turns before it wait for the next try.
    progress.note(kind === "answer" ? { event: "done" } : { event: "owed", bill: {} });
    if (kind === "answer") this.streak = { failed: 0, refused: 0, lockedOut: 0, error: "" };
    else if (kind !== "stopped") this.countFailure(kind, job, String(generation.error));
    return kind;
  }

  private countFailure(kind: Ending["kind"], { hasFailed }: Job, error: string): void {
    const isRefusal = ["rejected", "cap", "context"].includes(kind);
    // A question that was refused before says nothing new about the endpoint.
    if (isRefusal && hasFailed && this.hasAnswers) return;
    this.streak.failed++;
    this.streak.refused += Number(isRefusal);
    this.streak.lockedOut += Number(kind === "crowded");
    this.streak.error = error;
  }

  private get hasAnswers(): boolean {
    return this.options.hasAnswers || this.lastAnswered !== undefined;
  }

  private trouble(refusals = REFUSALS): Stop | undefined {
    const { failed, refused, lockedOut, error } = this.streak;
    if (refused >= refusals && !this.hasAnswers) {
      const fix = "change the options, or the endpoint's setup, to meet that reason";
      return { reason: `the endpoint refused ${refused} questions and answered none. ${error}`, fix, isUsage: true };
    }
    const isDown = failed >= OUTAGE + this.options.requester.options.throttle.concurrency || lockedOut >= LOCKOUTS;
    return isDown ? { reason: `${failed} questions in a row failed. The last: ${error}` } : undefined;
  }
}
