// The standing verdicts, written as they are scored. The files are drafts until they are published.
import { createHash, type Hash } from "node:crypto";
import { join } from "node:path";
import { Output } from "../io/output.js";
import type { Run } from "../scorer/ledger.js";
import type { Scored } from "../scorer/records.js";
import { type Row, VERDICTS } from "./columns.js";
import { FlatFiles, type FlatFormat } from "./flat-files.js";
import { verdictRow } from "./rows.js";

interface Draft {
  name: string;
  output: Output;
  hash: Hash;
}

export class VerdictTable {
  private readonly drafts: Record<FlatFormat, Draft>;
  private readonly files: FlatFiles;
  /** An error or a stale reply waits until the end, since a later answer takes its place. */
  private readonly unanswered = new Map<Run, Map<number, Row>>();

  constructor(folder: string) {
    const draft = (format: FlatFormat): Draft => {
      const name = `${VERDICTS.name}.${format}`;
      return { name, output: new Output(join(folder, name)), hash: createHash("sha256") };
    };
    this.drafts = { csv: draft("csv"), parquet: draft("parquet") };
    this.files = new FlatFiles(VERDICTS.columns, (format, bytes) => {
      this.drafts[format].output.write(bytes);
      this.drafts[format].hash.update(bytes);
    });
  }

  add(scored: Scored, run: Run): void {
    const slot = run.slotOf(scored.entry, scored.generation.sample ?? 0);
    const waiting = this.unanswered.get(run);
    if (scored.judgement.correct === null) {
      this.unanswered.set(run, (waiting ?? new Map()).set(slot, verdictRow(scored)));
    } else {
      waiting?.delete(slot);
      this.files.add(verdictRow(scored));
    }
  }

  /** Gives each file's checksum, by name. */
  close(): Map<string, string> {
    for (const waiting of this.unanswered.values()) for (const row of waiting.values()) this.files.add(row);
    this.files.finish();
    return new Map(Object.values(this.drafts).map(({ name, hash }) => [name, hash.digest("hex")]));
  }

  publish(): void {
    for (const { output } of Object.values(this.drafts)) output.finish();
  }
}
