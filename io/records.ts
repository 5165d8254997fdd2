// A file of generations in any of the forms that people have, as records.
import { closeSync, openSync, readSync } from "node:fs";
import { InputError, locate, messageOf } from "../scorer/errors.js";
import { LIMITS } from "../scorer/limits.js";
import { decode, type RecordVisitor, readJsonLines } from "../scorer/lines.js";
import { STDIN } from "./output.js";

const CHUNK_BYTES = 1 << 16;

/** The form is told from the content, since stdin has no name. */
export async function readRecords(path: string, visit: RecordVisitor): Promise<void> {
  const file = path === STDIN ? "stdin" : path;
  let { head, chunks } = await peek(path === STDIN ? process.stdin : fileChunks(path));
  if (head[0] === 0x1f && head[1] === 0x8b) ({ head, chunks } = await peek(gunzip(chunks, file)));
  const start = head.toString().trimStart();
  if (start === "" || start.startsWith("{")) return readJsonLines(chunks, file, visit);
  if (/^\[\s*(?:[{\]]|$)/.test(start)) return readArray(chunks, file, visit);
  const { readCsv } = await import("./csv.js");
  return readCsv(head, chunks, file, visit);
}

/** Reads without the thread pool, which is faster, but lets signals through now and then. */
async function* fileChunks(path: string): AsyncGenerator<Buffer> {
  const descriptor = openSync(path, "r");
  try {
    for (let count = 1; ; count++) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(descriptor, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
      if (count % 64 === 0) await new Promise(setImmediate);
    }
  } finally {
    closeSync(descriptor);
  }
}

async function peek(source: AsyncIterable<Buffer>): Promise<{ head: Buffer; chunks: AsyncIterable<Buffer> }> {
  const iterator = source[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < CHUNK_BYTES) {
    const next = await iterator.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* chunks(): AsyncGenerator<Buffer> {
    yield head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head, chunks: chunks() };
}

async function* gunzip(chunks: AsyncIterable<Buffer>, file: string): AsyncGenerator<Buffer> {
  const [{ createGunzip }, { pipeline }] = await Promise.all([import("node:zlib"), import("node:stream")]);
  try {
    // The pipeline's errors reach the stream that is read here.
    yield* pipeline(chunks, createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
  } catch (error) {
    throw new InputError(`the gzip data is damaged (${messageOf(error)})`, "copy or compress the file again", { file });
  }
}

async function readArray(chunks: AsyncIterable<Buffer>, file: string, visit: RecordVisitor): Promise<void> {
  const parts: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    parts.push(chunk);
    bytes += chunk.length;
    if (bytes > LIMITS.lineBytes)
      throw new InputError(
        `a JSON array is larger than the limit of ${LIMITS.lineBytes} bytes`,
        "write one generation a line, which has no limit",
        { file },
      );
  }
  const text = decode(Buffer.concat(parts), file).replace(/^\ufeff/, "");
  let records: unknown[];
  try {
    records = JSON.parse(text);
  } catch (error) {
    const position = Number(/position (\d+)/.exec(messageOf(error))?.[1] ?? text.length);
    throw new InputError(
      `the array is not valid JSON (${messageOf(error)})`,
      "mend it, or write one generation a line",
      { file, line: lineAt(text, position) },
    );
  }
  for (const [at, record] of records.entries()) {
    try {
      visit(record);
    } catch (error) {
      throw locate(error, { file, line: lineAt(text, entryStart(text, at)) });
    }
  }
}

function lineAt(text: string, position: number): number {
  return text.slice(0, position).split("\n").length;
}

/** Where an entry of a valid array begins. */
function entryStart(text: string, index: number): number {
  let [depth, entry, isInString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at] as string;
    if (isInString) {
      if (mark === "\\") at++;
      else isInString = mark !== '"';
    } else if (depth === 1 && entry === index && mark.trim() !== "") return at;
    else if (mark === '"') isInString = true;
    else if ("[{".includes(mark)) depth++;
    else if ("]}".includes(mark)) depth--;
    else if (mark === "," && depth === 1) entry++;
  }
  return 0;
}
