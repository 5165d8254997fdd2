import type { Table } from "../report/format.js";
import { printable } from "../scorer/core/index.js";
import { write } from "../scorer/stdout.js";

export interface Format {
  json?: boolean;
  markdown?: boolean;
}

export async function print(
  { json, markdown }: Format,
  data: unknown,
  tables: () => Table[] | Promise<Table[]>,
): Promise<void> {
  if (json) return write(`${printable(JSON.stringify(data, null, 2))}\n`);
  // Loaded on demand: the Unicode tables that measure a text's width are slow to start.
  const { markdownTables, terminalTables } = await import("../report/render.js");
  const made = await tables();
  return write(
    markdown ? markdownTables(made) : terminalTables(made, process.stdout.isTTY && process.stdout.hasColors()),
  );
}

export function notify(message: string): void {
  console.error(printable(message));
}
