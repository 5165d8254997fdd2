// The rule for every command: replace only what toolgap wrote as that kind of output, and nobody has edited since.
import { existsSync, fstatSync, type Stats, statSync } from "node:fs";
import { InputError } from "../scorer/core/index.js";
import { lockFolder } from "./lock.js";

export const STDIN = "-";

/**
 * Throws unless the file may be replaced or removed. A device, a pipe or an empty file has nothing to lose.
 * `inputs` are the files that the command reads, and `objection` says why one that holds data must stay.
 */
export function requireReplaceable(file: string, inputs: string[], objection: () => string | undefined): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) return;
  if (inputs.some((input) => isSameFile(stats, input)))
    throw new InputError("this output is also an input", "write to another path", { file });
  const reason = stats.size > 0 ? objection() : existsSync(lockFolder(file)) && "a run has begun in this file";
  if (reason) throw refusal(file, reason);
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
