// Tables for a paper, to be \input into a document.
import { isNumeric, notesOf, oneLine, type Table } from "./format.js";

const SPELLED: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  // At the start of a row, these would be read as options of the line break before it.
  "[": "{[}",
  "*": "{*}",
};

export function escapeLatex(text: string): string {
  return oneLine(text)
    .replace(/[\\^~<>|[*#$%&_{}]/g, (mark) => SPELLED[mark] ?? `\\${mark}`)
    .replace(/-(?=-)/g, "-{}");
}

export function latexTables(tables: Table[]): string {
  const row = (cells: string[]): string => `      ${cells.map(escapeLatex).join(" & ")} \\\\`;
  const blocks = tables.map((table) =>
    [
      "\\begin{table}[htbp]",
      "  \\centering",
      `  \\caption{${escapeLatex([`${table.title}.`, ...notesOf(table)].join(" "))}}`,
      // Shrinks a table that is too wide, and never stretches one.
      "  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%",
      `    \\begin{tabular}{${table.columns.map((_, at) => (isNumeric(table, at) ? "r" : "l")).join("")}}`,
      "      \\toprule",
      row(table.columns),
      "      \\midrule",
      ...table.rows.map(row),
      "      \\bottomrule",
      "    \\end{tabular}}",
      "\\end{table}",
    ].join("\n"),
  );
  return `% Needs \\usepackage{booktabs,graphicx}\n${blocks.join("\n\n")}\n`;
}
