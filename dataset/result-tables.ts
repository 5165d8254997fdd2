// The standing verdicts, and the turns of those that are episodes, written as they are scored.
import type { OutputFolder } from "../io/output.js";
import type { Run } from "../scorer/scores/index.js";
import type { Scored } from "../scorer/suites/index.js";
import { type FlatTable, type Row, TURNS, VERDICTS } from "./columns.js";
import { turnRows, verdictRow } from "./rows.js";
import { StreamedTable } from "./streamed-table.js";

export interface WrittenTables {
  tables: FlatTable[];
  /** By file name. */
  checksums: Map<string, string>;
}

interface Rows {
  verdict: Row;
  turns: Row[];
}

export class ResultTables {
  private readonly verdicts: StreamedTable;
  private turns: StreamedTable | undefined;
  /** An error or a stale reply waits until the end, since a later answer takes its place. */
  private readonly unanswered = new Map<Run, Map<number, Rows>>();

  constructor(private readonly folder: OutputFolder) {
    this.verdicts = new StreamedTable(VERDICTS, folder);
  }

  add(scored: Scored, run: Run): void {
    const rows = { verdict: verdictRow(scored), turns: turnRows(scored) };
    const slot = run.slotOf(scored.entry, scored.generation.sample ?? 0);
    const waiting = this.unanswered.get(run);
    if (scored.judgement.correct === null) {
      this.unanswered.set(run, (waiting ?? new Map()).set(slot, rows));
    } else {
      waiting?.delete(slot);
      this.write(rows);
    }
  }

  close(): WrittenTables {
    for (const waiting of this.unanswered.values()) for (const rows of waiting.values()) this.write(rows);
    const written = this.turns ? [this.verdicts, this.turns] : [this.verdicts];
    return { tables: written.map(({ table }) => table), checksums: new Map(written.flatMap((each) => each.close())) };
  }

  private write({ verdict, turns }: Rows): void {
    this.verdicts.add(verdict);
    for (const turn of turns) {
      this.turns ??= new StreamedTable(TURNS, this.folder);
      this.turns.add(turn);
    }
  }
}
