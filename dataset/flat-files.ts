// One table as CSV and as Parquet, a batch of rows at a time, so that the rows need not all be in memory.
import { stringify } from "csv-stringify/sync";
import { ByteWriter, ParquetWriter, schemaFromColumnData } from "hyparquet-writer";
import type { Column, FlatFormat, Row } from "./columns.js";

const PARQUET_TYPES = {
  text: "STRING",
  json: "STRING",
  boolean: "BOOLEAN",
  integer: "INT32",
  long: "INT64",
  number: "DOUBLE",
} as const;
const CHARACTERS_AT_A_TIME = 2_000_000;

/** A spreadsheet would run these. An apostrophe is guarded too, so that removing one always gives the text back. */
const NEEDS_GUARD = /^(?:['\t\r]|\s*[=+\-@＝＋－＠])/;

const CSV_OPTIONS = {
  cast: { string: (text: string) => (NEEDS_GUARD.test(text) ? `'${text}` : text), boolean: String },
  record_delimiter: "\r\n",
  quoted_match: /[\r\n;\t]/,
};

function cell(row: Row, { name, type }: Column): unknown {
  const value = row[name] ?? null;
  if (value === null) return null;
  if (type === "long") return BigInt(value as number);
  return type === "json" ? JSON.stringify(value) : value;
}

export class FlatFiles {
  private batch: unknown[][] = [];
  private characters = 0;
  private readonly bytes = new ByteWriter();
  private readonly parquet: ParquetWriter;

  /** `write` is given each file's bytes in order. */
  constructor(
    private readonly columns: Column[],
    private readonly formats: readonly FlatFormat[],
    private readonly write: (format: FlatFormat, bytes: Uint8Array) => void,
  ) {
    const columnData = columns.map(({ name, type }) => ({ name, type: PARQUET_TYPES[type], data: [] }));
    const schema = schemaFromColumnData({ columnData });
    this.parquet = new ParquetWriter({ writer: this.bytes, schema, statistics: false });
    // Without the byte-order mark, Excel reads UTF-8 as the system's code page.
    if (formats.includes("csv"))
      write("csv", Buffer.from(stringify([columns.map(({ name }) => name)], { ...CSV_OPTIONS, bom: true })));
  }

  add(row: Row): void {
    const cells = this.columns.map((column) => cell(row, column));
    this.batch.push(cells);
    for (const value of cells) if (typeof value === "string") this.characters += value.length;
    if (this.characters > CHARACTERS_AT_A_TIME) this.writeBatch();
  }

  finish(): void {
    this.writeBatch();
    if (!this.formats.includes("parquet")) return;
    this.parquet.finish();
    this.drainParquet();
  }

  private writeBatch(): void {
    const { batch } = this;
    [this.batch, this.characters] = [[], 0];
    if (this.formats.includes("csv")) this.write("csv", Buffer.from(stringify(batch, CSV_OPTIONS)));
    if (!this.formats.includes("parquet")) return;
    const columnData = this.columns.map(({ name }, at) => ({ name, data: batch.map((cells) => cells[at]) }));
    this.parquet.write({ columnData, rowGroupSize: batch.length });
    this.drainParquet();
  }

  private drainParquet(): void {
    this.write("parquet", this.bytes.getBytes().slice());
    this.bytes.index = 0;
  }
}

/** One file of a table, a batch at a time. */
export function* flatFile(columns: Column[], format: FlatFormat, rows: Iterable<Row>): Generator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const table = new FlatFiles(columns, [format], (_, bytes) => ready.push(bytes));
  for (const row of rows) {
    table.add(row);
    yield* ready.splice(0);
  }
  table.finish();
  yield* ready;
}
