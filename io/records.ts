// A file of generations in any of the forms that people have, as records.
import { createReadStream } from "node:fs";
import { InputError, messageOf } from "../scorer/core/index.js";
import { type RecordVisitor, readJsonLines } from "../scorer/records/index.js";
import { readArray } from "./json-array.js";
import { STDIN } from "./overwrite.js";

const CHUNK_BYTES = 1 << 18;
const HEAD_BYTES = 1 << 16;

/** The form is told from the content, since stdin has no name. */
export async function readRecords(path: string, visit: RecordVisitor): Promise<void> {
  const file = path === STDIN ? "stdin" : path;
  let { head, chunks } = await peek(
    path === STDIN ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES }),
  );
  if (head[0] === 0x1f && head[1] === 0x8b) ({ head, chunks } = await peek(gunzip(chunks, file)));
  const start = head.toString().trimStart();
  if (start === "" || start.startsWith("{")) return readJsonLines(chunks, file, visit);
  if (/^\[\s*(?:[{\]]|$)/.test(start)) return readArray(chunks, file, visit);
  const { readCsv } = await import("./csv.js");
  return readCsv(head, chunks, file, visit);
}

async function peek(source: AsyncIterable<Buffer>): Promise<{ head: Buffer; chunks: AsyncIterable<Buffer> }> {
  const iterator = source[Symbol.asyncIterator]();
  let head = Buffer.alloc(0);
  while (head.length < HEAD_BYTES) {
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
