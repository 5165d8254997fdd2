import { markdownTable } from "markdown-table";
import stringWidth from "string-width";
import { isNumeric, notesOf, oneLine, type Table } from "./format.js";

const NOTE_LINE = /\S.{0,118}(?=\s|$)|\S+/gu;

export function terminalTables(tables: Table[], hasColour: boolean): string {
  const style = (code: number, text: string): string => (hasColour ? `\x1b[${code}m${text}\x1b[0m` : text);
  const blocks = tables.map((table) => {
    const lines = [table.columns, ...table.rows].map((cells) => cells.map(oneLine));
    const widths = table.columns.map((_, at) =>
      lines.reduce((widest, cells) => Math.max(widest, stringWidth(cells[at] ?? "")), 0),
    );
    const numeric = table.columns.map((_, at) => isNumeric(table, at));
    const [head = "", ...body] = lines.map((cells) =>
      cells
        .map((cell, at) => {
          const padding = " ".repeat((widths[at] ?? 0) - stringWidth(cell));
          return numeric[at] ? padding + cell : cell + padding;
        })
        .join("  ")
        .trimEnd(),
    );
    return [
      style(1, oneLine(table.title)),
      style(2, head),
      ...body,
      ...notesOf(table)
        .flatMap((note) => oneLine(note).match(NOTE_LINE) ?? [])
        .map((line) => style(2, line)),
    ].join("\n");
  });
  return `${blocks.join("\n\n")}\n`;
}

export function escapeMarkdown(text: string): string {
  // An underscore inside a word is never emphasis.
  return oneLine(text).replace(/[\\`*[\]<>|&~$!]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, "\\$&");
}

export function markdownTables(tables: Table[]): string {
  const blocks = tables.map((table) => {
    const align = table.columns.map((_, at) => (isNumeric(table, at) ? "r" : "l"));
    const grid = markdownTable(
      [table.columns, ...table.rows].map((cells) => cells.map(escapeMarkdown)),
      { align, stringLength: stringWidth },
    );
    return [`### ${escapeMarkdown(table.title)}`, grid, ...notesOf(table).map(escapeMarkdown)].join("\n\n");
  });
  return `${blocks.join("\n\n")}\n`;
}
