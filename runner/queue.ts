// Keeps one model busy with its jobs, and knows when to give up.
import { EventEmitter, once } from "node:events";
import type { Generation } from "#types/verdict";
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
  private started = 0;
  private hasAnswers: boolean;
  /** Since the last answer. */
  private streak = { failed: 0, refused: 0, lockedOut: 0 };

  constructor(readonly options: QueueOptions) {
    this.hasAnswers = options.history.hasAnswers;
  }

  async run(): Promise<void> {
    const { history, place, halt, answerer } = this.options;
    const ends = new EventEmitter();
    const crashes: unknown[] = [];
    let running = 0;
    const waitWhile = async (isBusy: () => unknown): Promise<void> => {
      while (crashes.length === 0 && isBusy()) await once(ends, "end");
      if (crashes.length > 0) throw crashes[0];
    };
    for (const job of history.unanswered()) {
      // Failures come back faster than answers, so trouble is believed only once nothing is left in flight.
      await waitWhile(() => running >= answerer.width || (running > 0 && this.trouble()));
      const trouble = this.trouble();
      if (trouble) halt.stop(trouble);
      if (!halt.stopped) await place?.advance();
      if (halt.stopped) break;
      running++;
      this.ask(job)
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
    const trouble = this.trouble(Math.max(2, Math.min(REFUSALS, this.started)));
    if (trouble) halt.stop(trouble);
  }

  private async ask(job: Job): Promise<void> {
    this.started++;
    const { answerer, journal, save } = this.options;
    const progress = journal.progressOf(job.record);
    const { kind, generation } = await answerer.answer(job, progress);
    if (!generation) return;
    save(generation);
    // An error's record takes over the bill. The turns before it wait for the next try.
    progress.note(kind === "answer" ? { event: "done" } : { event: "owed", bill: {} });
    if (generation.error) this.lastError = String(generation.error);
    this.hasAnswers ||= kind === "answer";
    if (kind === "answer") this.streak = { failed: 0, refused: 0, lockedOut: 0 };
    else if (kind !== "stopped") this.countFailure(kind, job);
  }

  private countFailure(kind: JobResult["kind"], { hasFailed }: Job): void {
    // A question that was refused before says nothing new about the endpoint.
    if (kind === "rejected" && hasFailed && this.hasAnswers) return;
    this.streak.failed++;
    this.streak.refused += Number(kind === "rejected");
    this.streak.lockedOut += Number(kind === "crowded");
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
