// One model of a run, and what answers its jobs.
import type { Generation } from "#types/verdict";
import type { Prices } from "./cost/bill.js";
import type { Budget } from "./cost/budget.js";
import type { Halt } from "./halt.js";
import type { Job, Plan } from "./plan/jobs.js";
import type { Settings } from "./plan/settings.js";
import type { Progress } from "./store/progress.js";

export interface Model {
  plan: Plan;
  /** As they are recorded, with no key in them. */
  settings: Settings;
  /** Stands for the API and the address. A run resumes only with the same one. */
  endpoint?: string;
  /** A program, which has no settings of ours. Its `endpoint` stands for its command. */
  isAgent?: true;
  prices?: Prices;
  /** Takes keys out of a text that is to be saved. */
  hide(text: string): string;
  /** Called once, as the asking begins. */
  answerer(context: RunContext): Answerer;
}

/** What the run gives to an answerer. */
export interface RunContext {
  /** Shared by all the models. */
  budget: Budget;
  /** This model's own. Once it has stopped, nothing new is to be begun. */
  halt: Halt;
  /** Request fields that the run's earlier answers were asked without, and so the rest must be. */
  refused: string[];
  announce(message: string): void;
}

/** Takes jobs to their records. An endpoint is one (`request/answerer.ts`), and so can a program be. */
export interface Answerer {
  /** How many jobs to have under way. It is read before each is begun. */
  readonly width: number;
  /** `progress` is what earlier tries of the job have paid for. Throws only if a reply cannot be saved. */
  answer(job: Job, progress: Progress): Promise<JobResult>;
}

export interface JobResult {
  /**
   * `answer`: the record is scored. The others have an `error`. `rejected`: asking again will not help. `crowded`: a
   * rate limit let nothing in. `failed`: any other fault. `stopped`: the run ended first.
   */
  kind: "answer" | "rejected" | "crowded" | "failed" | "stopped";
  /** Absent if the run stopped, and there is no bill to record. */
  generation?: Generation;
}

/** As messages call a model. */
export function labelOf({ model, name }: { model: string; name?: string }): string {
  return name ? `${model} (${name})` : model;
}
