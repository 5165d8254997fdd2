// Bytes → JSON Lines records, for the bundle's stdin and the CLI's files alike.
import { isUtf8 } from "node:buffer";
import { InputError, locate, messageOf } from "../core/errors.js";
import { isObject } from "../core/json.js";
import { LIMITS } from "../core/limits.js";

export type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>;
/** `text` is the record as it was written, where it was a line of JSON. */
export type RecordVisitor = (record: unknown, text?: string) => void;

const NEWLINE = 0x0a;

/** Whole lines, a chunk's worth at a time. The last block lacks its newline if the input does. */
export async function* lineBlocks(chunks: Chunks, file: string): AsyncGenerator<Buffer> {
  let pending: Buffer[] = [];
  let pendingBytes = 0;
  for await (const chunk of chunks) {
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      // Only the line that crosses into this chunk is copied.
      const crossing = pendingBytes > 0 ? chunk.indexOf(NEWLINE) + 1 : 0;
      if (crossing > 0) yield Buffer.concat([...pending, chunk.subarray(0, crossing)]);
      if (crossing < end) yield chunk.subarray(crossing, end);
      [pending, pendingBytes] = [[], 0];
    }
    pending.push(chunk.subarray(end));
    pendingBytes += chunk.length - end;
    if (pendingBytes > LIMITS.lineBytes) {
      throw new InputError(
        `a line is longer than the limit of ${LIMITS.lineBytes} bytes`,
        "write one generation a line",
        { file },
      );
    }
  }
  if (pendingBytes > 0) yield Buffer.concat(pending);
}

export function decode(bytes: Buffer, file: string, firstLine = 1): string {
  requireUtf8(bytes, file, firstLine);
  return bytes.toString();
}

/** A wrong guess at the encoding would change replies, and so verdicts: anything but UTF-8 is refused. */
function requireUtf8(bytes: Buffer, file: string, firstLine: number): void {
  if (isUtf8(bytes) && !bytes.subarray(0, 2).includes(0)) return;
  const text = bytes.toString();
  const line = firstLine + text.slice(0, text.search(/[\0\ufffd]/)).split("\n").length - 1;
  throw new InputError("the text is not UTF-8", 'save the file as UTF-8 (in a spreadsheet, "CSV UTF-8")', {
    file,
    line,
  });
}

/** `afterBlock` lets the caller write out what it has, and wait for a slow reader. */
export async function readJsonLines(
  chunks: Chunks,
  file: string,
  visit: RecordVisitor,
  afterBlock?: () => Promise<void>,
): Promise<void> {
  let line = 0;
  for await (const block of lineBlocks(chunks, file)) {
    requireUtf8(block, file, line + 1);
    try {
      // Line by line, because one letter outside ASCII puts a whole string on Node's slow path.
      for (let start = 0, end = 0; start < block.length; start = end + 1) {
        end = block.indexOf(NEWLINE, start);
        if (end < 0) end = block.length;
        line++;
        // Trimming also removes a byte-order mark and a carriage return.
        const text = block.toString(undefined, start, end).trim();
        if (text !== "") visit(...parseLine(text, end === block.length));
      }
    } catch (error) {
      throw locate(error, { file, line });
    }
    await afterBlock?.();
  }
}

/** Parses JSON as Python writes it, with NaN and Infinity read as null. Gives the value, and its text as real JSON. */
export function parseJson(text: string): [value: unknown, json: string] {
  try {
    return [JSON.parse(text), text];
  } catch {
    const json = replaceNonFinite(text, "null");
    const value = JSON.parse(json);
    // Inside a call, null would change what the model sent, and so its verdict.
    const calls = (records: unknown): string =>
      JSON.stringify(
        [records]
          .flat()
          .map((record) => (isObject(record) && Array.isArray(record.tool_calls) ? record.tool_calls : 0)),
      );
    if (json.includes('"tool_calls"') && calls(value) !== calls(JSON.parse(replaceNonFinite(text, "0"))))
      throw new InputError("a tool call holds NaN or Infinity", "save its arguments as the text that the model sent");
    return [value, json];
  }
}

export function replaceNonFinite(text: string, replacement: string): string {
  let isInString = false;
  return text.replace(/\\.|"|NaN|-?Infinity/g, (token) => {
    if (token === '"') isInString = !isInString;
    return isInString || token === '"' || token.startsWith("\\") ? token : replacement;
  });
}

function parseLine(text: string, isUnfinished: boolean): [record: unknown, json: string] {
  try {
    return parseJson(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    if (/\}\r+\{/.test(text))
      throw new InputError("its lines end in a lone carriage return", "save it with LF or CRLF line endings");
    if (isUnfinished && text.startsWith("{")) {
      throw new InputError(
        "the last line is cut off: it is not valid JSON",
        "resume the run that wrote it, or delete the line",
      );
    }
    throw new InputError(`the line is not valid JSON (${messageOf(error)})`, "write one JSON object a line");
  }
}
