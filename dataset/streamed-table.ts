import type { Draft } from "../io/draft.js";
import type { OutputFolder } from "../io/output.js";
import type { FlatFormat, FlatTable, Row } from "./columns.js";
import { FlatFiles } from "./flat-files.js";

/** A table whose rows are written as they come. Its files are drafts until the folder is published. */
export class StreamedTable {
  private readonly drafts: Map<FlatFormat, Draft>;
  private readonly files: FlatFiles;

  constructor(
    readonly table: FlatTable,
    folder: OutputFolder,
  ) {
    this.drafts = new Map(table.formats.map((format) => [format, folder.open(`${table.name}.${format}`)]));
    this.files = new FlatFiles(table.columns, table.formats, (format, bytes) => this.drafts.get(format)?.write(bytes));
  }

  add(row: Row): void {
    this.files.add(row);
  }

  /** Gives each file's name and checksum. */
  close(): [string, string][] {
    this.files.finish();
    return [...this.drafts].map(([format, draft]) => [`${this.table.name}.${format}`, draft.close()]);
  }
}
