#!/usr/bin/env node
import { CommanderError } from "commander";
import { InputError, isInputError, printable } from "../scorer/core/index.js";
import { endQuietlyOnClosedPipe } from "../scorer/stdout.js";
import { createProgram } from "./program.js";

const SYSTEM_ERRORS: Record<string, [problem: string, fix: string]> = {
  ENOENT: ["no such file or folder", "check the path"],
  EISDIR: ["this is a folder, not a file", "check the path"],
  ENOTDIR: ["part of this path is not a folder", "check the path"],
  EEXIST: ["a file stands where a folder is needed", "choose another path"],
  EACCES: ["permission denied", "check its permissions, or choose another path"],
  ENOSPC: ["the disk is full", "free some space, and run the command again"],
};

function explain(error: unknown): InputError {
  if (isInputError(error)) return error;
  const { syscall, code = "", path, message } = error as NodeJS.ErrnoException;
  if (!syscall) throw error;
  const [problem, fix] = SYSTEM_ERRORS[code] ?? [message, "check the path and the disk"];
  return new InputError(problem, fix, path ? { file: path } : undefined);
}

endQuietlyOnClosedPipe();
try {
  await createProgram().parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(printable(explain(error).message));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
// Requests that a stopped run has abandoned would keep the process alive.
process.stdout.write("", () => process.stderr.write("", () => process.exit()));
