// The run's file: one writer at a time, each record written as it arrives.
import {
  appendFileSync,
  closeSync,
  existsSync,
  fstatSync,
  fsync,
  ftruncateSync,
  mkdirSync,
  openSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import type { Generation } from "#types/verdict";
import { readEarlier } from "../../io/earlier-records.js";
import { lock } from "../../io/lock.js";
import { InputError, messageOf } from "../../scorer/core/index.js";
import type { RecordVisitor } from "../../scorer/records/index.js";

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
