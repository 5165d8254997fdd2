// Generations as a spreadsheet or pandas saves them.
import { pipeline } from "node:stream/promises";
import { CsvError, parse } from "csv-parse";
import { InputError, locate } from "../scorer/errors.js";
import { excerpt, type JsonObject } from "../scorer/json.js";
import { LIMITS } from "../scorer/limits.js";
import { decode, lineBlocks, type RecordVisitor } from "../scorer/lines.js";

const DELIMITERS = [",", ";", "\t", "|"];
const REQUIRED = ["model", "item", "condition"];
const NAMES = [...REQUIRED, "run"];
/** How pandas, R and spreadsheets write a missing value. */
const NO_VALUE = /^(?:nan|none|null|#?n\/?a|<na>)$/i;
const USAGE = ["input_tokens", "output_tokens", "reasoning_tokens", "cost_usd"];

const columnName = (cell: string): string =>
  cell
    .trim()
    .replace(/^"|"$/g, "")
    .trim()
    .toLowerCase()
    .replace(/^usage[. _]/, "")
    .replace(/[\s-]+/g, "_");

export async function readCsv(
  head: Buffer,
  chunks: AsyncIterable<Buffer>,
  file: string,
  visit: RecordVisitor,
): Promise<void> {
  const { delimiter, titleLines } = findHeader(head, file);
  let columns: string[] | undefined;
  let lastLine = titleLines;
  const onRecord = (cells: string[]): null => {
    // Counted here, because the parser counts a CRLF inside a cell as two lines.
    const line = lastLine + 1;
    lastLine = cells.reduce((last, cell) => last + (cell.includes("\n") ? cell.split("\n").length - 1 : 0), line);
    try {
      if (!columns) columns = headerOf(cells);
      else if (cells.some((cell) => cell.trim() !== "")) visit(recordOf(columns, cells));
    } catch (error) {
      throw locate(error, { file, line });
    }
    return null;
  };
  async function* body(): AsyncGenerator<string> {
    let line = 1;
    for await (const block of lineBlocks(chunks, file)) {
      const lines = decode(block, file, line).split("\n");
      yield lines.slice(Math.max(0, titleLines + 1 - line)).join("\n");
      line += lines.length - 1;
    }
  }
  const options = {
    delimiter,
    bom: true,
    relax_column_count: true,
    record_delimiter: ["\r\n", "\n", "\r"],
    max_record_size: LIMITS.lineBytes,
  };
  await pipeline(body(), parse({ ...options, on_record: onRecord }).resume()).catch((error) => {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(
      `a cell's quotes do not match (${error.code})`,
      "put each reply in double quotes, and double the quotes inside it",
      { file, line: lastLine + 1 },
    );
  });
}

function findHeader(head: Buffer, file: string): { delimiter: string; titleLines: number } {
  const lines = decode(head.subarray(0, head.lastIndexOf(0x0a) + 1 || head.length), file).split("\n", 50);
  for (const [titleLines, line] of lines.entries()) {
    const delimiter = DELIMITERS.find((candidate) => {
      const names = (line.split(/\r(?!$)/)[0] as string).split(candidate).map(columnName);
      return REQUIRED.every((name) => names.includes(name));
    });
    if (delimiter) return { delimiter, titleLines };
  }
  const problem = `the file is not JSON Lines, a JSON array, or a table with the columns ${REQUIRED.join(", ")} and reply`;
  throw new InputError(problem, "begin it with a generation, or with a header row that has those columns", {
    file,
    line: 1,
  });
}

function headerOf(cells: string[]): string[] {
  const columns = cells.map(columnName);
  const repeated = columns.find((name, at) => name !== "" && columns.indexOf(name) < at);
  if (repeated) throw new InputError(`two columns are named "${repeated}"`, "rename or remove one");
  return columns;
}

function recordOf(columns: string[], cells: string[]): JsonObject {
  if (cells.slice(columns.length).some((cell) => cell.trim() !== "") || cells.length <= columns.indexOf("reply")) {
    throw new InputError(
      `the row has ${cells.length} cells, the header ${columns.length}`,
      "give each row every cell, and quote cells that hold the separator",
    );
  }
  const record: JsonObject = {};
  const usage: JsonObject = {};
  for (const [at, name] of columns.entries()) {
    const cell = cells[at] ?? "";
    const text = cell.trim();
    if (name === "reply") record.reply = cell;
    else if (name === "" || text === "" || (!NAMES.includes(name) && NO_VALUE.test(text))) continue;
    else if (USAGE.includes(name)) usage[name] = numberOf(name, text);
    else record[name] = cellValue(name, text);
  }
  return Object.keys(usage).length > 0 ? { ...record, usage } : record;
}

function cellValue(name: string, text: string): unknown {
  if (name === "condition" || name === "mode") return columnName(text);
  if (name === "sample" || name === "suite_version") return numberOf(name, text);
  if (name === "error" && /^false$/i.test(text)) return null;
  if (name === "strict")
    return /^(?:true|1(?:\.0)?)$/i.test(text) ? true : /^(?:false|0(?:\.0)?)$/i.test(text) ? false : text;
  // pandas writes a nested value as Python would. Usage holds only numbers, so its quotes can be swapped safely.
  if (name === "usage") return jsonOf(name, text.replaceAll("'", '"').replace(/\b(?:None|nan)\b/g, "null"));
  return name === "tool_calls" ? jsonOf(name, text) : text;
}

function numberOf(name: string, text: string): number {
  // Only a cost has a fraction, so only there can a comma be a decimal mark. In a count, "1,234" and "1.234" are refused.
  const isExponent = /^\d(?:[.,]\d+)?e[+-]?\d+$/i.test(text);
  const isPlain = isExponent || (name === "cost_usd" ? /^\d*[.,]?\d+$/ : /^\d+(?:[.,]0{1,2})?$/).test(text);
  if (!isPlain)
    throw new InputError(
      `${name} is ${excerpt(text)}, which is not a plain number`,
      "write it without units or thousands separators",
    );
  return Number(text.replace(",", "."));
}

function jsonOf(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(`the ${name} cell is not JSON`, `write it as JSON; in pandas, df["${name}"].map(json.dumps)`);
  }
}
