import { stringify } from "csv-stringify/sync";
import { parquetWriteBuffer } from "hyparquet-writer";
import type { Column, FlatTable, Row } from "./columns.js";

const PARQUET_TYPES = {
  text: "STRING",
  json: "STRING",
  boolean: "BOOLEAN",
  integer: "INT32",
  number: "DOUBLE",
} as const;
const ROWS_AT_A_TIME = 10_000;

/** A spreadsheet would run these. An apostrophe is guarded too, so that removing one always gives the text back. */
const NEEDS_GUARD = /^(?:['\t\r]|\s*[=+\-@＝＋－＠])/;

function cell(row: Row, { name, type }: Column): unknown {
  const value = row[name] ?? null;
  return type === "json" && value !== null ? JSON.stringify(value) : value;
}

export function csvFile({ columns, rows }: FlatTable): Uint8Array {
  const cast = { string: (text: string) => (NEEDS_GUARD.test(text) ? `'${text}` : text), boolean: String };
  const options = { cast, record_delimiter: "\r\n", quoted_match: /[\r\n;\t]/ };
  // Without the byte-order mark, Excel reads UTF-8 as the system's code page.
  const parts = [Buffer.from(stringify([columns.map(({ name }) => name)], { ...options, bom: true }))];
  for (let at = 0; at < rows.length; at += ROWS_AT_A_TIME) {
    parts.push(
      Buffer.from(
        stringify(
          rows.slice(at, at + ROWS_AT_A_TIME).map((row) => columns.map((column) => cell(row, column))),
          options,
        ),
      ),
    );
  }
  return Buffer.concat(parts);
}

export function parquetFile({ columns, rows }: FlatTable): Uint8Array {
  const columnData = columns.map((column) => ({
    name: column.name,
    type: PARQUET_TYPES[column.type],
    data: rows.map((row) => cell(row, column)),
  }));
  return new Uint8Array(parquetWriteBuffer({ columnData, statistics: false }));
}
