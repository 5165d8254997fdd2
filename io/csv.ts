// Generations as a spreadsheet or pandas saves them.
import { pipeline } from "node:stream/promises";
import { CsvError, parse } from "csv-parse";
import { InputError, type JsonObject, LIMITS, locate } from "../scorer/core/index.js";
import { decode, lineBlocks, type RecordVisitor } from "../scorer/records/index.js";

const DELIMITERS = [",", ";", "\t", "|"];
const REQUIRED = ["model", "item", "condition"];
const USAGE = ["input_tokens", "output_tokens", "reasoning_tokens", "cached_tokens", "cost_usd"];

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

/** Values stay text here. The scorer gives them their types, as it does for every form of file. */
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
    else if (name === "" || text === "") continue;
    else if (USAGE.includes(name)) usage[name] = text;
    else record[name] = text;
  }
  return Object.keys(usage).length > 0 ? { ...record, usage } : record;
}
