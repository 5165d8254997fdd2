// The run's file: one writer at a time, each record written as it arrives.
import {
  appendFileSync,
  closeSync,
  createReadStream,
  existsSync,
  fstatSync,
  fsync,
  ftruncateSync,
  mkdirSync,
  openSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import { lock } from "../io/lock.js";
import { refusal } from "../io/overwrite.js";
import { InputError, isInputError, messageOf } from "../scorer/core/errors.js";
import { lineBlocks, type RecordVisitor, readJsonLines } from "../scorer/records/lines.js";
import type { Generation } from "../scorer/records/records.js";

/** Visits the records already in the file. Gives the bytes of a half-written last line, and whether a whole one lacks its newline. */
export async function readEarlier(
  file: string,
  visit: RecordVisitor,
): Promise<{ torn: number; unterminated: boolean }> {
  const end = { torn: 0, unterminated: false };
  let records = 0;
  async function* wholeRecords(): AsyncGenerator<Buffer> {
    for await (const block of lineBlocks(createReadStream(file), file)) {
      const isLast = block.at(-1) !== 0x0a;
      if (isLast && isTorn(block.toString(), records > 0)) end.torn = block.length;
      else {
        end.unterminated = isLast;
        yield block;
      }
    }
  }
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) {
    await readJsonLines(wholeRecords(), file, (record, text) => {
      visit(record, text);
      records++;
    }).catch((error) => {
      if (records > 0 || !isInputError(error) || !/JSON|UTF-8/.test(error.problem)) throw error;
      throw refusal(file, "this file is not a run that toolgap wrote");
    });
  }
  return end;
}

/** Only what a run could have been writing is removed. A power cut can leave zeros in place of its end. */
function isTorn(line: string, followsRecords: boolean): boolean {
  const zeros = line.indexOf("\0");
  if (zeros >= 0 && /[^\0]/.test(line.slice(zeros))) return false;
  const text = (zeros < 0 ? line : line.slice(0, zeros)).trimEnd();
  // With no record before it, the line alone must show that the file is a run.
  const isRecord = followsRecords
    ? '{"model":'.startsWith(text.slice(0, 20).replace(/\s/g, "").slice(0, 9))
    : text.startsWith('{"model":"') && text.includes(',"item":"');
  return isRecord && endsTooSoon(text);
}

/** Whether the text is JSON as far as it goes. A line with a mistake in it was written by hand, and is kept. */
function endsTooSoon(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch (error) {
    const position = /at position (\d+)/.exec(messageOf(error))?.[1];
    return position ? Number(position) >= text.length : messageOf(error).startsWith("Unexpected end");
  }
}

export class Store {
  private isSyncing = false;

  private constructor(
    private readonly file: string,
    private readonly descriptor: number,
    private readonly unlock: () => void,
  ) {}

  static async open(file: string, visit: RecordVisitor): Promise<Store> {
    if (/\.(?:gz|csv)$/i.test(file))
      throw new InputError("a run is written as plain JSON Lines", "name it .jsonl", { file });
    mkdirSync(dirname(file), { recursive: true });
    if (!existsSync(file)) appendFileSync(file, "");
    const unlock = statSync(file).isFile() ? await lock(file) : () => {};
    const { torn, unterminated } = await readEarlier(file, visit).catch((error) => {
      unlock();
      throw error;
    });
    // Opened under the lock, since its last holder may have replaced the file.
    const descriptor = openSync(file, "a");
    if (torn > 0) {
      ftruncateSync(descriptor, fstatSync(descriptor).size - torn);
      console.error(`${file}: removed a half-written last line; its question will be asked again.`);
    }
    if (unterminated) appendFileSync(descriptor, "\n");
    return new Store(file, descriptor, unlock);
  }

  append(generation: Generation): void {
    try {
      appendFileSync(this.descriptor, `${JSON.stringify(generation)}\n`);
    } catch (error) {
      throw new InputError(
        `a reply could not be saved (${messageOf(error)})`,
        "free some disk space, then run the same command to resume",
        { file: this.file },
      );
    }
    // The write already survives a killed process. Syncing, in the background, is for a power cut.
    if (this.isSyncing) return;
    this.isSyncing = true;
    setTimeout(() => {
      this.isSyncing = false;
      fsync(this.descriptor, () => {});
    }, 1000).unref();
  }

  async close(): Promise<void> {
    await new Promise((synced) => fsync(this.descriptor, synced));
    closeSync(this.descriptor);
    this.unlock();
  }
}
