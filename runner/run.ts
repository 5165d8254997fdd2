// The way into the runner: asks models side by side, under one budget and into one file.

import type { Generation } from "#types/verdict";
import { sum } from "../scorer/core/index.js";
import { Budget } from "./cost/budget.js";
import { Halt, type Stop } from "./halt.js";
import { Lockstep } from "./lockstep.js";
import type { Model } from "./model.js";
import { Queue } from "./queue.js";
import type { RunFile } from "./store/run-file.js";

export interface RunOptions {
  /** Dollars, with what the file's runs have cost before. */
  maxCost?: number;
  announce(message: string): void;
  /** Called after each record is saved. */
  saved?(generation: Generation): void;
}

/** A model that has questions left, and why. */
export interface Shortfall {
  model: Model;
  failed: number;
  missing: number;
  lastError?: string;
  stopped?: Stop;
}

export interface Running {
  /** Rejects if a reply could not be saved. */
  finished: Promise<void>;
  /** Dollars so far. Undefined while nothing has had a price. */
  cost(): number | undefined;
  /** Replies in flight are still awaited and saved. */
  stop(stop: Stop): void;
  shortfalls(): Shortfall[];
}

/** Asks each of the file's models what the file lacks. */
export function startRun(file: RunFile, { maxCost, announce, saved }: RunOptions): Running {
  const { histories } = file;
  const budget = new Budget(maxCost, sum(histories.map(({ cost }) => cost)));
  const lockstep = maxCost === undefined ? undefined : new Lockstep();
  const queues = histories.map((history) => {
    const halt = new Halt();
    return new Queue({
      history,
      halt,
      answerer: history.model.answerer({ budget, halt, refused: [...history.refused].sort(), announce }),
      place: lockstep?.join(history.count().answered),
      journal: file.journal,
      save(generation) {
        file.append(generation);
        saved?.(generation);
      },
    });
  });
  const stop = (reason: Stop): void => {
    for (const { options } of queues) options.halt.stop(reason);
  };
  return {
    finished: Promise.all(queues.map((queue) => queue.run())).then(
      () => {},
      (error) => {
        stop({ reason: "a reply could not be saved" });
        throw error;
      },
    ),
    cost: () => (budget.spent > 0 || histories.some(({ model }) => model.prices) ? budget.spent : undefined),
    stop,
    shortfalls: () =>
      queues.flatMap(({ options: { history, halt }, lastError }) => {
        const { failed, missing } = history.count();
        return failed + missing > 0 ? { model: history.model, failed, missing, lastError, stopped: halt.stopped } : [];
      }),
  };
}
