// Which answer stands for each question of each run. It keeps one number an answer, so millions of records fit.
import { crc32 } from "node:zlib";
import { isAsked } from "./conditions.js";
import { InputError } from "./errors.js";
import {
  type Condition,
  callsText,
  type Generation,
  type Judgement,
  LABELS,
  type Label,
  type Mode,
  type Scored,
} from "./records.js";
import type { Entry, Suite } from "./suite.js";

export interface RunKey {
  model: string;
  /** The run's name, if it has one. */
  run?: string;
  suite: string;
  condition: Condition;
  mode: Mode;
  strict?: true;
}

export interface Outcome {
  entry: Entry;
  sample: number;
  label: Label;
  correct: boolean | null;
}

export type Standing = "counted" | "repeated" | "not_asked" | "superseded";

const LABEL_CODES = new Map(LABELS.map((label, code) => [label, code]));
const LABEL_MASK = 15;
const CORRECT = 16;
const SCORED = 32;
const DIGEST_SHIFT = 6;

export class Run {
  private readonly answers = new Map<number, number>();
  /** The suite's versions that the run's records state. */
  readonly statedVersions = new Set<number>();
  /** Whether a record from another version may have answered another prompt. */
  hasDoubtfulRecord = false;
  /** Records that answered another prompt, replaced since or not. */
  stale = 0;

  constructor(
    readonly key: RunKey,
    readonly suite: Suite,
  ) {}

  slotOf(entry: Entry, sample: number): number {
    return sample * this.suite.entries.length + entry.index;
  }

  add(entry: Entry, generation: Generation, { label, correct }: Judgement): Standing {
    const slot = this.slotOf(entry, generation.sample ?? 0);
    const scored = correct === null ? 0 : SCORED | (correct ? CORRECT : 0) | (digest(generation) << DIGEST_SHIFT);
    const code = scored | (LABEL_CODES.get(label) as number);
    if (label === "stale") this.stale++;
    const earlier = this.answers.get(slot) ?? 0;
    if (!(earlier & SCORED)) {
      this.answers.set(slot, code);
      return "counted";
    }
    if (correct === null) return "superseded";
    if (earlier === code) return "repeated";
    throw new InputError(
      `${generation.model} has already given a different answer to "${generation.item}" under ${generation.condition}`,
      'remove one of the two, or tell them apart with "sample" (repeats of one run) or "run" (a name for each run)',
    );
  }

  outcome(entry: Entry, sample: number): Outcome | undefined {
    const code = this.answers.get(this.slotOf(entry, sample));
    return code === undefined ? undefined : decode(entry, sample, code);
  }

  forEach(visit: (outcome: Outcome) => void): void {
    const { entries } = this.suite;
    this.answers.forEach((code, slot) => {
      visit(decode(entries[slot % entries.length] as Entry, Math.floor(slot / entries.length), code));
    });
  }
}

function decode(entry: Entry, sample: number, code: number): Outcome {
  return {
    entry,
    sample,
    label: LABELS[code & LABEL_MASK] as Label,
    correct: code & SCORED ? (code & CORRECT) !== 0 : null,
  };
}

/** Tells a repeated record from another answer. Verdicts are compared too, so a collision cannot move a score. */
function digest(generation: Generation): number {
  return crc32((generation.reply ?? "") + callsText(generation)) & 0xffffff;
}

export class Ledger {
  private readonly byKey = new Map<string, Run>();
  private latest: Run | undefined;
  /** Records that did not count, for the caller to report. */
  readonly skipped = { repeated: 0, not_asked: 0 };

  get runs(): Run[] {
    return [...this.byKey.values()];
  }

  add(scored: Scored): Standing {
    const standing = isAsked(scored.entry, scored.generation.condition) ? this.addAsked(scored) : "not_asked";
    if (standing === "repeated" || standing === "not_asked") this.skipped[standing]++;
    return standing;
  }

  private addAsked(scored: Scored): Standing {
    const { entry, generation, judgement } = scored;
    const run = this.find(entry.suite, generation) ?? this.start(entry.suite, generation);
    if (typeof generation.suite_version === "number") run.statedVersions.add(generation.suite_version);
    run.hasDoubtfulRecord ||= isDoubtful(scored);
    if (run.hasDoubtfulRecord && run.statedVersions.size > 1) {
      throw new InputError(
        `this run of ${generation.model} mixes versions ${[...run.statedVersions].join(" and ")} of the suite ${entry.suite.name}`,
        'score the two versions apart, or give each a "run" name',
      );
    }
    return run.add(entry, generation, judgement);
  }

  find(suite: Suite, generation: Generation): Run | undefined {
    const last = this.latest?.key;
    const isLatest =
      last?.model === generation.model &&
      last.condition === generation.condition &&
      last.suite === suite.name &&
      last.mode === (generation.mode ?? "text") &&
      last.run === (generation.run || undefined) &&
      !last.strict === !generation.strict;
    if (!isLatest) this.latest = this.byKey.get(idOf(suite, generation));
    return this.latest;
  }

  private start(suite: Suite, generation: Generation): Run {
    this.latest = new Run(runKeyOf(suite, generation), suite);
    this.byKey.set(idOf(suite, generation), this.latest);
    return this.latest;
  }
}

/** A new version may change checks alone. A record from another one is in doubt unless it has today's prompt_hash. */
export function isDoubtful({ entry: { suite }, generation, judgement }: Scored): boolean {
  const isOtherVersion = (generation.suite_version ?? suite.version) !== suite.version;
  return isOtherVersion && (!generation.prompt_hash || judgement.label === "stale");
}

export function runKeyOf(suite: Suite, { model, run, condition, mode, strict }: Generation): RunKey {
  return { model, ...(run && { run }), suite: suite.name, condition, mode: mode ?? "text", ...(strict && { strict }) };
}

function idOf(suite: Suite, { model, run, condition, mode, strict }: Generation): string {
  return `${condition} ${mode ?? "text"} ${!strict} ${suite.name} ${model.length} ${model}${run ?? ""}`;
}
