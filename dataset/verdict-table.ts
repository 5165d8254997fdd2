// The standing verdicts, written as they are scored. The files are drafts until they are published.
import type { Draft } from "../io/draft.js";
import type { OutputFolder } from "../io/output.js";
import type { Run } from "../scorer/ledger.js";
import type { Scored } from "../scorer/records.js";
import { type Row, VERDICTS } from "./columns.js";
import { FLAT_FORMATS, FlatFiles, type FlatFormat } from "./flat-files.js";
import { verdictRow } from "./rows.js";

const nameOf = (format: FlatFormat): string => `${VERDICTS.name}.${format}`;

export class VerdictTable {
  private readonly drafts: Record<FlatFormat, Draft>;
  private readonly files: FlatFiles;
  /** An error or a stale reply waits until the end, since a later answer takes its place. */
  private readonly unanswered = new Map<Run, Map<number, Row>>();

  constructor(folder: OutputFolder) {
    this.drafts = { csv: folder.open(nameOf("csv")), parquet: folder.open(nameOf("parquet")) };
    this.files = new FlatFiles(VERDICTS.columns, FLAT_FORMATS, (format, bytes) => this.drafts[format].write(bytes));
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
    return new Map(FLAT_FORMATS.map((format) => [nameOf(format), this.drafts[format].close()]));
  }
}
