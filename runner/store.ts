// The run's file: one writer at a time, each record written as it arrives.
import {
  appendFileSync,
  closeSync,
  createReadStream,
  fstatSync,
  fsync,
  ftruncateSync,
  mkdirSync,
  openSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import lockfile from "proper-lockfile";
import { InputError, messageOf } from "../scorer/errors.js";
import { lineBlocks, type RecordVisitor, readJsonLines } from "../scorer/lines.js";
import type { Generation } from "../scorer/records.js";

/** A killed run's lock lapses after this long, so a resumed run waits a little longer before giving up. */
const LOCK_LAPSES_MS = 3000;

/** Visits the records already in the file. Gives the bytes of a half-written last line, and whether a whole one lacks its newline. */
export async function readEarlier(
  file: string,
  visit: RecordVisitor,
): Promise<{ torn: number; unterminated: boolean }> {
  const end = { torn: 0, unterminated: false };
  async function* wholeRecords(): AsyncGenerator<Buffer> {
    for await (const block of lineBlocks(createReadStream(file), file)) {
      const isLast = block.at(-1) !== 0x0a;
      if (isLast && isTorn(block.toString())) end.torn = block.length;
      else {
        end.unterminated = isLast;
        yield block;
      }
    }
  }
  if (statSync(file, { throwIfNoEntry: false })?.isFile()) await readJsonLines(wholeRecords(), file, visit);
  return end;
}

function isTorn(line: string): boolean {
  try {
    JSON.parse(line.trim());
    return false;
  } catch {
    // Only what a run could have been writing is removed. A power cut can leave zeros in its place.
    return ('{"model":'.startsWith(line.replace(/\s/g, "").slice(0, 9)) && !/\r./.test(line)) || line.startsWith("\0");
  }
}

export class Store {
  private isSyncing = false;

  private constructor(
    private readonly file: string,
    private readonly descriptor: number,
    private readonly unlock: () => Promise<void>,
  ) {}

  static async open(file: string, visit: RecordVisitor, onLockLost: () => void): Promise<Store> {
    if (/\.(?:gz|csv)$/i.test(file))
      throw new InputError("a run is written as plain JSON Lines", "name it .jsonl", { file });
    mkdirSync(dirname(file), { recursive: true });
    const descriptor = openSync(file, "a");
    const retries = { retries: 16, factor: 1, minTimeout: LOCK_LAPSES_MS / 10 };
    const locking =
      fstatSync(descriptor).isFile() &&
      lockfile.lock(file, { stale: LOCK_LAPSES_MS, update: 1000, retries, onCompromised: onLockLost });
    const unlock = await (locking || Promise.resolve(async () => {})).catch((error) => {
      if (error.code !== "ELOCKED") throw error;
      throw new InputError("another run is writing to this file", "wait for it, or give this run its own --out", {
        file,
      });
    });
    const { torn, unterminated } = await readEarlier(file, visit);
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
    // Fails only if the lock was already lost, which has been reported.
    await this.unlock().catch(() => {});
  }
}
