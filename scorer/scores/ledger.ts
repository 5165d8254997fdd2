// Which answer stands for each question of each run. It keeps no reply, so millions of records fit.
import { crc32 } from "node:zlib";
import { InputError } from "../core/errors.js";
import { callsText, isCutOff, isOfOtherVersion, type Judgement, type Label, type Scored } from "../records/records.js";
import { isSameRun, type RunKey, runId } from "../records/run-key.js";
import { isAsked } from "../suites/conditions.js";
import type { Entry, Suite } from "../suites/suite.js";

export interface Outcome {
  entry: Entry;
  sample: number;
  label: Label;
  correct: boolean | null;
  isCutOff: boolean;
  episode: Judgement["episode"];
}

const knownOutcomes = new WeakMap<Entry, Outcome[]>();

/** Runs share their equal outcomes, since an item has only a few. A million of their own would take 80 MB. */
function shared(outcome: Outcome): Outcome {
  const { entry, sample, label, correct, isCutOff, episode } = outcome;
  if (episode || sample > 0) return outcome;
  const known = knownOutcomes.get(entry) ?? [];
  const equal = known.find(
    (other) => other.label === label && other.correct === correct && other.isCutOff === isCutOff,
  );
  if (!equal) knownOutcomes.set(entry, [...known, outcome]);
  return equal ?? outcome;
}

export type Standing = "counted" | "repeated" | "not_asked" | "superseded";

export class Run {
  private readonly outcomes = new Map<number, Outcome>();
  /** Tell a repeated record from another answer. Verdicts are compared too, so a collision cannot move a score. */
  private readonly digests: number[] = [];
  /** The suite's versions that the run's records state. */
  readonly statedVersions = new Set<number>();
  /** Whether a record from another version may have answered another prompt. */
  hasDoubtfulRecord = false;
  /** Records that answered another prompt, replaced since or not. */
  stale = 0;
  /** How many items the run set out to ask: its largest `subset`, or infinity once a record names none. */
  plannedItems = 0;

  constructor(
    readonly key: RunKey,
    readonly suite: Suite,
  ) {}

  slotOf(entry: Entry, sample: number): number {
    return sample * this.suite.entries.length + entry.index;
  }

  add({ entry, generation, judgement: { label, correct, episode } }: Scored): Standing {
    const { sample, turns, subset = Number.POSITIVE_INFINITY } = generation;
    const digest =
      (turns ?? [generation]).reduce((sum, said) => crc32((said.reply ?? "") + callsText(said), sum), 0) | 0;
    if (label === "stale") this.stale++;
    this.plannedItems = Math.max(this.plannedItems, subset);
    const slot = this.slotOf(entry, sample);
    const earlier = this.outcomes.get(slot);
    if (!earlier || earlier.correct === null) {
      this.outcomes.set(slot, shared({ entry, sample, label, correct, isCutOff: isCutOff(generation), episode }));
      this.digests[slot] = digest;
      return "counted";
    }
    if (correct === null) return "superseded";
    if (this.digests[slot] === digest && earlier.label === label && earlier.correct === correct) return "repeated";
    throw new InputError(
      `${generation.model} has already given a different answer to "${entry.id}" under ${generation.condition}`,
      'remove one of the two, or tell them apart with "sample" (repeats of one run) or "run" (a name for each run)',
    );
  }

  outcome(entry: Entry, sample: number): Outcome | undefined {
    return this.outcomes.get(this.slotOf(entry, sample));
  }

  forEach(visit: (outcome: Outcome) => void): void {
    for (const outcome of this.outcomes.values()) visit(outcome);
  }
}

export class Ledger {
  private readonly byId = new Map<string, Run>();
  /** Records mostly come a run at a time. */
  private latest: Run | undefined;
  /** Records that did not count, for the caller to report. */
  readonly skipped = { repeated: 0, not_asked: 0 };

  get runs(): Run[] {
    return [...this.byId.values()];
  }

  add(scored: Scored): Standing {
    const standing = isAsked(scored.entry, scored.key.condition) ? this.addAsked(scored) : "not_asked";
    if (standing === "repeated" || standing === "not_asked") this.skipped[standing]++;
    return standing;
  }

  find(key: RunKey): Run | undefined {
    if (!this.latest || !isSameRun(this.latest.key, key)) this.latest = this.byId.get(runId(key));
    return this.latest;
  }

  private addAsked(scored: Scored): Standing {
    const { entry, generation, key } = scored;
    const run = this.find(key) ?? this.start(key, entry.suite);
    if (generation.suite_version !== undefined) run.statedVersions.add(generation.suite_version);
    run.hasDoubtfulRecord ||= isDoubtful(scored);
    if (run.hasDoubtfulRecord && run.statedVersions.size > 1) {
      throw new InputError(
        `this run of ${key.model} mixes versions ${[...run.statedVersions].join(" and ")} of the suite ${key.suite}`,
        'score the two versions apart, or give each a "run" name',
      );
    }
    return run.add(scored);
  }

  private start(key: RunKey, suite: Suite): Run {
    const run = new Run(key, suite);
    this.byId.set(runId(key), run);
    return run;
  }
}

/** A new version may change checks alone. A record from another one is in doubt unless it has today's prompt_hash. */
export function isDoubtful({ entry: { suite }, generation, judgement }: Scored): boolean {
  return isOfOtherVersion(generation, suite) && (!generation.prompt_hash || judgement.label === "stale");
}
