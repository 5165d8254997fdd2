// What the run's file already holds for one model: which questions are answered, at what cost, and whether this run may join them.

import type { Condition, Generation } from "#types/verdict";
import { canonical, InputError, isObject } from "../../scorer/core/index.js";
import { type RunKey, runId, runKeyOf } from "../../scorer/records/index.js";
import type { Scorer } from "../../scorer/scorer.js";
import { isDoubtful, type Ledger, type Run } from "../../scorer/scores/index.js";
import { copiesKeys, type Entry, type Scored, type Suite } from "../../scorer/suites/index.js";
import { type Bill, billOf, costOf, mostInputTokens } from "../cost/bill.js";
import type { Model } from "../model.js";
import { type Heading, type Job, jobOf, modeOf, type Slot, slotsOf, suitesOf } from "../plan/jobs.js";
import { DEFAULT_MAX_TOKENS, recordedSettings } from "../plan/settings.js";
import type { Unfinished } from "./journal.js";

const KEEP_APART = "give this run a --name or another --out";

export class History {
  cost = 0;
  hasAnswers = false;
  /** Answers that do not say which settings produced them. */
  withoutSettings = 0;
  /** Fields that earlier answers were asked without, and so the rest must be. */
  readonly refused = new Set<string>();
  private readonly series: Set<string>;

  constructor(
    private readonly scorer: Scorer,
    private readonly ledger: Ledger,
    readonly model: Model,
  ) {
    this.series = new Set(suitesOf(model.plan.entries).map((suite) => seriesOf(this.keyOf(suite, "neutral"))));
  }

  /** Takes every record of the file, and heeds those of its own model. */
  addEarlier(scored: Scored): void {
    const { generation, judgement, key } = scored;
    if (!this.series.has(seriesOf(key))) return;
    this.refuseOtherSetup(generation);
    const isReworded = key.wording !== undefined && this.model.plan.conditions.includes(key.condition);
    if (judgement.label === "stale" || isDoubtful(scored) || isReworded) throw otherPrompt(generation);
    if (judgement.label !== "error") {
      this.hasAnswers = true;
      this.refuseMixing(generation);
    }
    this.cost += costOf(this.billOf(scored), this.model.prices);
  }

  /** Likewise for a question that the journal holds. */
  addUnfinished(entry: Entry, { record, progress }: Unfinished): void {
    if (!this.series.has(seriesOf(runKeyOf(entry.suite, record)))) return;
    // The run was killed between writing the record and noting that.
    if (this.state({ entry, record }) === "answered") progress.note({ event: "done" });
    if (progress.turns.length > 0 || progress.cutOff) {
      this.refuseOtherSetup(record);
      const { prompt_hash } = jobOf(this.scorer, { entry, record, setup: this.model.plan.setup }).record;
      if (prompt_hash !== record.prompt_hash) throw otherPrompt(record);
      this.refuseMixing({ ...record, settings: recordedSettings(record.settings ?? {}) });
    }
    this.cost += costOf(progress.total, this.model.prices);
  }

  /** The runs that the plan adds to. */
  get runs(): Run[] {
    const { conditions } = this.model.plan;
    return this.ledger.runs.filter(({ key }) => this.series.has(seriesOf(key)) && conditions.includes(key.condition));
  }

  /** Earlier failures come last, so that questions which always fail cannot hold up the rest. */
  *unanswered(): Generator<Job> {
    const { settings, endpoint } = this.model;
    const failed: Slot[] = [];
    for (const planned of this.slots()) {
      const slot = { ...planned, record: { ...planned.record, endpoint, settings } };
      const state = this.state(slot);
      if (state === "missing") yield jobOf(this.scorer, slot);
      else if (state === "failed") failed.push({ ...slot, hasFailed: true });
    }
    for (const slot of failed) yield jobOf(this.scorer, slot);
  }

  /** The questions that still lack an answer. */
  get wanted(): Entry[] {
    return [...this.slots()].filter((slot) => this.state(slot) !== "answered").map(({ entry }) => entry);
  }

  count(): Record<"answered" | "failed" | "missing", number> {
    const counts = { answered: 0, failed: 0, missing: 0 };
    for (const slot of this.slots()) counts[this.state(slot)]++;
    return counts;
  }

  private slots(): Generator<Slot> {
    const isBegun = (entry: Entry, condition: Condition): boolean =>
      this.ledger.find(this.keyOf(entry.suite, condition))?.answer(entry, 0) !== undefined;
    return slotsOf(this.model.plan, isBegun);
  }

  private keyOf(suite: Suite, condition: Condition): RunKey {
    const { plan } = this.model;
    return runKeyOf(suite, {
      ...plan,
      ...copiesKeys(suite),
      mode: modeOf(plan, suite),
      run: plan.name,
      setup_id: plan.setup?.id,
      condition,
    });
  }

  private state({ entry, record }: Slot): "answered" | "failed" | "missing" {
    const answer = this.ledger.find(runKeyOf(entry.suite, record))?.answer(entry, record.sample ?? 0);
    return !answer ? "missing" : answer.correct === null ? "failed" : "answered";
  }

  /** An answer that an earlier release saved without its usage is counted at its worst case. */
  private billOf({ entry, generation }: Scored): Bill {
    const { usage, unreported, error, settings } = generation as Heading & Bill;
    if (error || unreported || usage?.cost_usd || !this.model.prices) return { usage, unreported };
    const job = jobOf(this.scorer, { entry, record: generation, setup: this.model.plan.setup });
    const input_tokens = mostInputTokens(job.conversation);
    return billOf(
      usage,
      { input_tokens, output_tokens: settings?.max_tokens ?? DEFAULT_MAX_TOKENS },
      undefined,
      Boolean(generation.reply),
    );
  }

  private refuseOtherSetup({ model, setup_id }: Generation): void {
    const [earlier, wanted] = [setup_id, this.model.plan.setup?.id].map((id) => id ?? "the plain prompt");
    if (earlier === wanted) return;
    const problem = `${model} was asked with ${earlier}, not ${wanted}`;
    throw new InputError(problem, `use the earlier --system and --tools, or ${KEEP_APART}`);
  }

  private refuseMixing(record: Generation & { settings?: unknown; endpoint?: unknown }): void {
    const { model, settings, endpoint } = record;
    if (this.model.isAgent) {
      if (endpoint === this.model.endpoint) return;
      throw new InputError(`${model} was played by another command`, `use the earlier --agent, or ${KEEP_APART}`);
    }
    if (endpoint && this.model.endpoint && endpoint !== this.model.endpoint) {
      const problem = `${model} was asked at another address, or through another API`;
      throw new InputError(problem, `use the earlier --base-url and --api, or ${KEEP_APART}`);
    }
    if (!isObject(settings)) {
      this.withoutSettings++;
      return;
    }
    const { dialect, ...stated } = settings;
    const refused = Array.isArray(stated.refused) ? stated.refused : [];
    for (const field of refused) this.refused.add(field);
    const wanted = JSON.stringify(recordedSettings(this.model.settings, { refused }));
    // An earlier release saved a key that --extra held.
    const earlier = this.model.hide(JSON.stringify(stated));
    if (canonical(JSON.parse(wanted)) !== canonical(JSON.parse(earlier))) {
      const problem = `${model} was asked with the settings ${earlier}, not ${wanted}`;
      throw new InputError(problem, `use the earlier settings, or ${KEEP_APART}`);
    }
  }
}

/** One model's runs, under whichever condition and setup. */
function seriesOf(key: RunKey): string {
  return runId(key, "condition", "wording", "setup");
}

function otherPrompt({ item }: Generation): InputError {
  return new InputError(`"${item}" was asked with another prompt or suite version than today's`, KEEP_APART);
}
