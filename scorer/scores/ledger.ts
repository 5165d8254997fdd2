// Which answer stands for each question of each run. It keeps no reply, so millions of records fit.
import { crc32 } from "node:zlib";
import { InputError } from "../core/errors.js";
import { callsText, isCutOff, isOfOtherVersion } from "../records/records.js";
import { isSameRun, type RunKey, runId } from "../records/run-key.js";
import { isAsked } from "../suites/asked.js";
import type { Scored } from "../suites/score.js";
import type { Entry, Suite } from "../suites/suite.js";
import { type Answer, Answers } from "./answers.js";

export type Counting = "counted" | "repeated" | "not_asked" | "superseded";

const SLOTS_A_COPY = 2 ** 42;

export class Run {
  private readonly answers = new Answers();
  /** The suite's versions that the run's records state. */
  readonly statedVersions = new Set<number>();
  /** Whether a record from another version may have answered another prompt. */
  hasDoubtfulRecord = false;
  /** The other versions of scored records that have no hash to show that their prompt was today's. */
  readonly unconfirmedVersions = new Set<number>();
  /** Records that answered another prompt, replaced since or not. */
  stale = 0;
  /** How many items the run set out to ask: its largest `subset`, or all once a record names none. */
  plannedItems = 0;

  constructor(
    /** It has the most `copies` that a record states. */
    public key: RunKey,
    /** One copy of it. */
    readonly suite: Suite,
  ) {}

  slotOf(entry: Entry, sample: number): number {
    const copy = (entry.suite.seed ?? 0) - (this.key.seed ?? 0);
    return copy * SLOTS_A_COPY + sample * this.suite.entries.length + entry.index;
  }

  add({ entry, generation, key, judgement: { label, correct, episode } }: Scored): Counting {
    const { copies = 1 } = key;
    const { sample, turns, subset = copies * this.suite.entries.length } = generation;
    if (copies > 1) this.requireAmongCopies(entry, copies);
    if (copies > (this.key.copies ?? 1)) this.key = key;
    const digest =
      (turns ?? [generation]).reduce((sum, said) => crc32((said.reply ?? "") + callsText(said), sum), 0) | 0;
    if (label === "stale") this.stale++;
    this.plannedItems = Math.max(this.plannedItems, subset);
    const slot = this.slotOf(entry, sample);
    const earlier = this.answers.get(slot);
    if (!earlier || earlier.correct === null) {
      this.answers.set(slot, { entry, sample, label, correct, isCutOff: isCutOff(generation), episode, digest });
      return "counted";
    }
    if (correct === null) return "superseded";
    if (earlier.digest === digest && earlier.label === label && earlier.correct === correct) return "repeated";
    throw new InputError(
      `${generation.model} has already given a different answer to "${entry.id}" under ${generation.condition}`,
      'remove one of the two, or tell them apart with "sample" (repeats of one run) or "run" (a name for each run)',
    );
  }

  private requireAmongCopies({ id, suite: { seed = 0 } }: Entry, copies: number): void {
    const first = this.key.seed ?? 0;
    if (seed >= first && seed < first + copies) return;
    throw new InputError(
      `${id} is of copy ${seed}, which is not among the ${copies} from ${first}`,
      'mend its "first_seed" and "copies", or leave both out',
    );
  }

  answer(entry: Entry, sample: number): Answer | undefined {
    return this.answers.get(this.slotOf(entry, sample));
  }

  forEach(visit: (answer: Answer) => void): void {
    this.answers.forEach(visit);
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

  add(scored: Scored): Counting {
    const counting = isAsked(scored.entry, scored.key.condition) ? this.addAsked(scored) : "not_asked";
    if (counting === "repeated" || counting === "not_asked") this.skipped[counting]++;
    return counting;
  }

  find(key: RunKey): Run | undefined {
    if (!this.latest || !isSameRun(this.latest.key, key)) this.latest = this.byId.get(runId(key));
    return this.latest;
  }

  private addAsked(scored: Scored): Counting {
    const { entry, generation, key } = scored;
    const run = this.find(key) ?? this.start(key, entry.suite);
    if (generation.suite_version !== undefined) run.statedVersions.add(generation.suite_version);
    if (isDoubtful(scored)) {
      run.hasDoubtfulRecord = true;
      if (scored.judgement.correct !== null) run.unconfirmedVersions.add(generation.suite_version as number);
    }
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
