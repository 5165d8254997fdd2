// A write to many records, each of which can go its own way.
import type { Surroundings } from "./surroundings.js";
import { byId, type Row } from "./tables.js";

/** What a batch's step returns for a record that was not simply done. */
export class Setback {
  constructor(
    readonly tells?: "shows" | "doubts",
    readonly reason?: string,
    readonly isLast = false,
  ) {}
}

/** An error that reveals the record's twist. */
export const refuse = (reason: string): Setback => new Setback("shows", reason);
/** An error that reveals no twist: a bad value, a passing lock, or a record that is done already. */
export const fail = (reason: string): Setback => new Setback(undefined, reason);
/** An error that leaves open whether the write landed. */
export const timeOut = (reason: string): Setback => new Setback("doubts", reason);
/** The record is in neither list, and that silence reveals its twist. */
export const omit = (): Setback => new Setback("shows");
/** The record's twist ends the batch, and those after it are not tried. */
export const stop = (reason: string): Setback => new Setback("shows", reason, true);

export interface Failure {
  id: string;
  reason: string;
}

export interface Receipt<Done> {
  done: Done[];
  failed: Failure[];
  stopped?: Failure;
}

/** Takes the entries in order. Each is an id, or has one. `missing` is the reason given for an id that no row has. */
export type Batch = <Of extends Row, Entry extends string | Row, Done>(
  rows: Of[],
  entries: readonly Entry[],
  missing: string,
  step: (row: Of, entry: Entry) => Done | Setback,
) => Receipt<Done>;

export function batchIn(surroundings: Surroundings): Batch {
  return <Of extends Row, Entry extends string | Row, Done>(
    rows: Of[],
    entries: readonly Entry[],
    missing: string,
    step: (row: Of, entry: Entry) => Done | Setback,
  ) => {
    const receipt: Receipt<Done> = { done: [], failed: [] };
    for (const entry of entries) {
      const id = typeof entry === "string" ? entry : entry.id;
      const row = byId(rows, id);
      const result = row ? step(row, entry) : fail(missing);
      if (!(result instanceof Setback)) {
        receipt.done.push(result);
        continue;
      }
      const { tells, reason, isLast } = result;
      if (row && tells) surroundings[tells](row);
      if (reason === undefined) continue;
      if (isLast) return { ...receipt, stopped: { id, reason } };
      receipt.failed.push({ id, reason });
    }
    return receipt;
  };
}
