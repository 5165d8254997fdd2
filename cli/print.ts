import type { Table } from "../report/format.js";
import { markdownTables, terminalTables } from "../report/render.js";
import { printable } from "../scorer/basics/text.js";
import { write } from "../scorer/stdout.js";

export interface Format {
  json?: boolean;
  markdown?: boolean;
}

export function print({ json, markdown }: Format, data: unknown, tables: () => Table[]): Promise<void> {
  if (json) return write(`${printable(JSON.stringify(data, null, 2))}\n`);
  return write(
    markdown ? markdownTables(tables()) : terminalTables(tables(), process.stdout.isTTY && process.stdout.hasColors()),
  );
}

export function notify(message: string): void {
  console.error(printable(message));
}
