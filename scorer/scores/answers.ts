// A run's answers, in the order that they came. They are kept in columns, since a million objects would take 80 MB.
import type { Judgement, Label } from "../records/records.js";
import type { Entry } from "../suites/suite.js";

interface Outcome {
  label: Label;
  correct: boolean | null;
  isCutOff: boolean;
  episode: Judgement["episode"];
}

/** What a run keeps of one record. */
export interface Answer extends Outcome {
  entry: Entry;
  sample: number;
  /** Tells a repeated record from another answer. Verdicts are compared too, so a collision cannot move a score. */
  digest: number;
}

/** Single calls have only a few dozen outcomes, so they share them. */
const sharedOutcomes: Outcome[] = [];

function outcomeOf({ label, correct, isCutOff, episode }: Answer): Outcome {
  const outcome = { label, correct, isCutOff, episode };
  if (episode) return outcome;
  const equal = sharedOutcomes.find(
    (other) => other.label === label && other.correct === correct && other.isCutOff === isCutOff,
  );
  if (!equal) sharedOutcomes.push(outcome);
  return equal ?? outcome;
}

export class Answers {
  /** By slot. */
  private readonly rows = new Map<number, number>();
  private readonly entries: Entry[] = [];
  private readonly samples: number[] = [];
  private readonly digests: number[] = [];
  private readonly outcomes: Outcome[] = [];

  get(slot: number): Answer | undefined {
    const row = this.rows.get(slot);
    return row === undefined ? undefined : this.at(row);
  }

  set(slot: number, answer: Answer): void {
    const row = this.rows.get(slot) ?? this.rows.size;
    this.rows.set(slot, row);
    this.entries[row] = answer.entry;
    this.samples[row] = answer.sample;
    this.digests[row] = answer.digest;
    this.outcomes[row] = outcomeOf(answer);
  }

  forEach(visit: (answer: Answer) => void): void {
    for (let row = 0; row < this.rows.size; row++) visit(this.at(row));
  }

  private at(row: number): Answer {
    const { label, correct, isCutOff, episode } = this.outcomes[row] as Outcome;
    const [entry, sample, digest] = [
      this.entries[row] as Entry,
      this.samples[row] as number,
      this.digests[row] as number,
    ];
    return { entry, sample, label, correct, isCutOff, episode, digest };
  }
}
