// How toolgap knows its own files: a hidden file beside an output lists their checksums.
import { createHash } from "node:crypto";
import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { isObject } from "../scorer/core/index.js";
import { replaceFile } from "./draft.js";
import { refusal, STDIN } from "./overwrite.js";

/** Paths start from the receipt's folder. */
interface Stored {
  /** Path → SHA-256. */
  toolgap_wrote: Record<string, string>;
  /** The files that the output's replies came from. One that cannot be read again, such as a pipe, is null. */
  sources?: Record<string, { bytes: number; sha256: string } | null>;
}

export class Receipt {
  private readonly folder: string;
  private readonly stored: Stored;

  /** `kind` is as in "not known as … that toolgap wrote". */
  constructor(
    private readonly file: string,
    private readonly kind: string,
  ) {
    this.folder = dirname(file);
    this.stored = existsSync(file) ? readStored(file) : { toolgap_wrote: {} };
  }

  /** A receipt can come with a downloaded folder, and must not reach outside it. */
  get paths(): string[] {
    const isInside = (path: string): boolean => relative(this.folder, this.at(path)).split(sep)[0] !== "..";
    return Object.keys(this.stored.toolgap_wrote).filter(isInside);
  }

  /** Why the file must stay, if it must. `next` is the checksum of what would take its place. */
  objection(path: string, next?: string): string | undefined {
    const [found, listed] = [fileChecksum(this.at(path)), this.stored.toolgap_wrote[path]];
    if (found === next) return undefined;
    if (listed === undefined) return `this file is not known as ${this.kind} that toolgap wrote`;
    if (found !== listed) return "this file has been edited since toolgap wrote it";
    // A run that has only grown still holds all that was read from it.
    const lost = Object.entries(this.stored.sources ?? {}).find(
      ([source, read]) =>
        !read || !isFile(this.at(source)) || fileChecksum(this.at(source), read.bytes) !== read.sha256,
    );
    return lost && "this file may hold the only copy of its replies, as what it was made from has changed or is gone";
  }

  save(written: Map<string, string>, sources?: string[]): void {
    const stamps = sources?.map((file) => {
      const bytes = file !== STDIN && isFile(file) && statSync(file).size;
      return [relative(this.folder, file), bytes ? { bytes, sha256: fileChecksum(file, bytes) } : null];
    });
    const stored: Stored = {
      toolgap_wrote: Object.fromEntries(written),
      sources: stamps && Object.fromEntries(stamps),
    };
    replaceFile(this.file, `${JSON.stringify(stored, null, 2)}\n`);
  }

  private at(path: string): string {
    return resolve(this.folder, path);
  }
}

function readStored(file: string): Stored {
  const text = readFileSync(file, "utf8");
  try {
    const stored = JSON.parse(text);
    if (isObject(stored.toolgap_wrote)) return stored;
  } catch {
    // Refused below, like any other content.
  }
  throw refusal(file, "this file is not a list of checksums that toolgap wrote");
}

const isFile = (file: string): boolean => statSync(file, { throwIfNoEntry: false })?.isFile() ?? false;

/** With `bytes`, of only that much of the file's start. */
export function fileChecksum(file: string, bytes = statSync(file).size): string {
  const [hash, chunk, descriptor] = [createHash("sha256"), Buffer.alloc(1 << 16), openSync(file, "r")];
  for (let left = bytes, length = 1; left > 0 && length > 0; left -= length) {
    length = readSync(descriptor, chunk, 0, Math.min(left, chunk.length), null);
    hash.update(chunk.subarray(0, length));
  }
  closeSync(descriptor);
  return hash.digest("hex");
}
