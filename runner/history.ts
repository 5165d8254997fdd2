// What the run's file already holds: which questions are answered, at what cost, and whether this run may join them.
import { InputError } from "../scorer/errors.js";
import { canonical, isObject } from "../scorer/json.js";
import { isDoubtful, type Ledger, type Run } from "../scorer/ledger.js";
import type { Generation, Scored } from "../scorer/records.js";
import { runKeyOf } from "../scorer/run-key.js";
import type { Scorer } from "../scorer/scorer.js";
import type { Suite } from "../scorer/suite.js";
import { type Plan, type Slot, slotsOf } from "./jobs.js";
import { recordedSettings, type Settings, USUAL_DIALECT } from "./request.js";

const KEEP_APART = "give this run a --name or another --out";

export class History {
  readonly ledger: Ledger;
  cost = 0;
  /** Answers that do not say which settings produced them. */
  withoutSettings = 0;
  private readonly suites: Suite[];

  constructor(
    private readonly scorer: Scorer,
    private readonly plan: Plan,
    private readonly settings: Settings,
  ) {
    this.ledger = scorer.newLedger();
    this.suites = [...new Set(plan.entries.map((entry) => entry.suite))];
  }

  addEarlier(record: unknown): void {
    // The file may also hold runs on other suites, which are left alone.
    const id = isObject(record) && "model" in record ? record.item : undefined;
    if (typeof id === "string" && !this.suites.some((suite) => suite.byId.has(id))) return;
    const scored = this.scorer.score(record);
    if (this.isSameRun(scored.generation)) {
      this.refuseMixing(scored);
      this.cost += scored.generation.usage?.cost_usd ?? 0;
    }
    this.ledger.add(scored);
  }

  /** The runs that the plan adds to. */
  get runs(): Run[] {
    return this.ledger.runs.filter(({ key }) => this.isSameRun(key) && this.plan.conditions.includes(key.condition));
  }

  /** Earlier failures come last, so that questions which always fail cannot hold up the rest. */
  *unanswered(): Generator<Slot> {
    const failed: Slot[] = [];
    for (const slot of slotsOf(this.plan)) {
      const state = this.state(slot);
      if (state === "missing") yield slot;
      else if (state === "failed") failed.push(slot);
    }
    yield* failed;
  }

  countUnanswered(): number {
    let count = 0;
    for (const _ of this.unanswered()) count++;
    return count;
  }

  private state({ entry, record }: Slot): "answered" | "failed" | "missing" {
    const outcome = this.ledger.find(runKeyOf(entry.suite, record))?.outcome(entry, record.sample ?? 0);
    return !outcome ? "missing" : outcome.correct === null ? "failed" : "answered";
  }

  private isSameRun({ model, run, mode, strict }: Omit<Generation, "item">): boolean {
    const { plan } = this;
    return (
      plan.models.includes(model) &&
      (run || undefined) === plan.name &&
      (mode ?? "text") === (plan.mode ?? "text") &&
      !strict === !plan.strict
    );
  }

  private refuseMixing(scored: Scored): void {
    const { generation, judgement } = scored;
    if (judgement.label === "stale" || isDoubtful(scored)) {
      throw new InputError(
        `"${generation.item}" was asked with another prompt or suite version than today's`,
        KEEP_APART,
      );
    }
    if (judgement.label === "error") return;
    const { settings } = generation as { settings?: unknown };
    if (!isObject(settings)) {
      this.withoutSettings++;
      return;
    }
    const refused = Array.isArray(settings.refused) ? settings.refused : [];
    const wanted = JSON.stringify(recordedSettings(this.settings, { ...USUAL_DIALECT, refused }));
    if (canonical(JSON.parse(wanted)) !== canonical(settings)) {
      throw new InputError(
        `${generation.model} was asked with the settings ${JSON.stringify(settings)}, not ${wanted}`,
        `use the earlier settings, or ${KEEP_APART}`,
      );
    }
  }
}
