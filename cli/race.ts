// Asks the models of one command side by side, under one budget and into one file.

import { APIS } from "../runner/apis/index.js";
import { Asker } from "../runner/ask.js";
import { Budget } from "../runner/budget.js";
import { dialectAt, type Endpoint, missingKey, sender } from "../runner/endpoint.js";
import { Halt, type Stop } from "../runner/halt.js";
import type { History } from "../runner/history.js";
import { type Job, jobOf } from "../runner/jobs.js";
import { Requester } from "../runner/requester.js";
import type { RunFile } from "../runner/run-file.js";
import { Step } from "../runner/step.js";
import { Throttle } from "../runner/throttle.js";
import { sum } from "../scorer/core/sum.js";
import type { Generation } from "../scorer/records/records.js";
import type { Scorer } from "../scorer/scorer.js";
import type { Entrant, RunOptions } from "./entrant.js";
import { notify } from "./print.js";
import { ProgressLine } from "./progress-line.js";

interface Lane {
  entrant: Entrant;
  history: History;
  halt: Halt;
  throttle: Throttle;
  lastError?: unknown;
}

export class Race {
  readonly wanted: number;
  readonly progress: ProgressLine;
  private readonly lanes: Lane[];
  private readonly budget: Budget;
  private readonly step: Step | undefined;
  private answered = 0;
  private readonly failed = new Set<string>();

  constructor(
    private readonly scorer: Scorer,
    entrants: Entrant[],
    private readonly file: RunFile,
    { maxCost, config, concurrency }: RunOptions,
  ) {
    // The models of `--model a,b` are on one server, and share its concurrency.
    const shared = config ? undefined : new Throttle(concurrency);
    this.lanes = entrants.map((entrant, at) => ({
      entrant,
      history: file.histories[at] as History,
      halt: new Halt(),
      throttle: shared ?? new Throttle(entrant.options.concurrency),
    }));
    this.budget = new Budget(maxCost, sum(file.histories.map(({ cost }) => cost)));
    this.step = maxCost === undefined ? undefined : new Step();
    this.wanted = sum(file.histories.map((history) => history.count()).map(({ failed, missing }) => failed + missing));
    this.progress = new ProgressLine(this.wanted);
  }

  get inFlight(): number {
    return sum([...new Set(this.lanes.map(({ throttle }) => throttle))].map(({ inFlight }) => inFlight));
  }

  /** Undefined while nothing has had a price. */
  get cost(): number | undefined {
    const { spent } = this.budget;
    return spent > 0 || this.lanes.some(({ entrant }) => entrant.prices) ? spent : undefined;
  }

  async run(): Promise<void> {
    this.progress.show(0, 0, this.cost);
    const askers = this.lanes.map((lane) => this.askerOf(lane));
    await Promise.all(askers.map((asker) => asker.run())).catch((error) => {
      this.stop({ reason: "a reply could not be saved" });
      this.progress.clear();
      throw error;
    });
  }

  stop(stop: Stop): void {
    for (const { halt } of this.lanes) halt.stop(stop);
  }

  /** For each model that has questions left: why, and what to do. */
  shortfalls(): { message: string; isUsage?: boolean }[] {
    return this.lanes.flatMap(({ entrant, history, halt: { stopped }, lastError }) => {
      const { failed, missing } = history.count();
      if (failed + missing === 0) return [];
      const lines = [
        lastError && failed > 0 && `${failed} questions ended in an error. The last: ${lastError}`,
        stopped && `Stopped: ${stopped.reason}`,
        `${failed + missing} questions have no answer yet. ${stopped?.fix ? `Fix: ${stopped.fix}` : "Run the same command to resume."}`,
      ];
      const prefix = this.lanes.length > 1 ? `${entrant.label}: ` : "";
      return { message: lines.flatMap((line) => (line ? prefix + line : [])).join("\n"), isUsage: stopped?.isUsage };
    });
  }

  private askerOf(lane: Lane): Asker {
    const { entrant, history, halt, throttle } = lane;
    const { options, api, redact } = entrant;
    const address = entrant.address as Endpoint;
    const lack = missingKey(api, address, options.keyEnv);
    if (lack) halt.stop({ reason: lack, fix: "export the key under that name", isUsage: true });
    const requester = new Requester({
      model: options.model,
      api,
      apis: APIS,
      dialect: { ...dialectAt(address), ...(history.refused.size > 0 && { refused: [...history.refused].sort() }) },
      settings: entrant.sentSettings,
      retries: options.retries,
      prices: entrant.prices,
      budget: this.budget,
      throttle,
      halt,
      redact,
      send: sender(address, options.timeout * 1000),
      announce: (message) => {
        this.progress.clear();
        notify(message);
      },
    });
    return new Asker({
      jobs: this.jobsOf(history),
      requester,
      hasAnswers: history.hasAnswers,
      place: this.step?.join(history.count().answered),
      progressOf: ({ record }) => this.file.journal.progressOf(record),
      save: (generation) => this.save(lane, generation),
    });
  }

  private *jobsOf(history: History): Generator<Job> {
    for (const slot of history.unanswered()) yield jobOf(this.scorer, slot);
  }

  private save(lane: Lane, generation: Generation): void {
    const { item, condition, sample, error } = generation;
    this.file.append(generation);
    this.failed[error ? "add" : "delete"](`${item} ${condition} ${sample} ${this.lanes.indexOf(lane)}`);
    this.answered += Number(!error);
    lane.lastError = error ?? lane.lastError;
    this.progress.show(this.answered, this.failed.size, this.cost);
  }
}
