// The rule for every command: replace only what toolgap wrote as that kind of output, and nobody has edited since.
import { createHash } from "node:crypto";
import { closeSync, existsSync, fstatSync, openSync, readSync, type Stats, statSync } from "node:fs";
import { InputError } from "../scorer/core/errors.js";
import { lockFolder } from "./lock.js";

export const STDIN = "-";

/** What a kind of output knows of a file that is in its way. */
export type Origin = "own" | "edited" | "foreign";

export interface Claim {
  /** As in "toolgap did not write this file as …". */
  kind: string;
  /** The files that the command reads. */
  inputs: string[];
  originOf(file: string): Origin;
}

/** Throws unless the file may be replaced or removed. A device, a pipe or an empty file has nothing to lose. */
export function requireReplaceable(file: string, { kind, inputs, originOf }: Claim): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return;
  if (inputs.some((input) => isSameFile(stats, input)))
    throw new InputError("this output is also an input", "write to another path", { file });
  if (stats.size === 0 && existsSync(lockFolder(file))) throw refusal(file, "a run has begun in this file");
  const origin = stats.size === 0 ? "own" : originOf(file);
  if (origin === "edited") throw refusal(file, "this file has been edited since toolgap wrote it");
  if (origin === "foreign") throw refusal(file, `this file is not known as ${kind} that toolgap wrote`);
}

export function refusal(file: string, reason: string): InputError {
  return new InputError(
    `${reason}, so nothing was written`,
    "write to another path, or move or delete this file if you no longer need it",
    { file },
  );
}

/** Compares the files themselves, so that links and other spellings of a path are caught. */
function isSameFile(stats: Stats, input: string): boolean {
  const other = input === STDIN ? fstatSync(0) : statSync(input, { throwIfNoEntry: false });
  return other?.dev === stats.dev && other.ino === stats.ino;
}

export function checksumOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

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
