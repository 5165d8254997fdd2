// Outputs appear whole or not at all, and never in place of an input.
import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../scorer/errors.js";
import { TextBuffer } from "../scorer/text-buffer.js";

/** Path → content. */
export type Files = Map<string, string | Uint8Array>;

export const STDIN = "-";
const ENDINGS = ["exit", "SIGINT", "SIGTERM"];
const BUFFERED_BYTES = 1 << 16;

export class Output {
  private readonly descriptor: number;
  private readonly target: string;
  private readonly draft: string | undefined;
  private readonly buffered = new TextBuffer();
  private readonly removeDraft = (ending: unknown): void => {
    rmSync(this.draft as string, { force: true });
    // Listening for a signal has replaced its usual effect.
    if (typeof ending === "string") process.kill(process.pid, ending);
  };

  constructor(file: string) {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new InputError("this is a folder", "give a file's path", { file });
    mkdirSync(dirname(file), { recursive: true });
    // A device or a pipe, such as /dev/stdout, is written to, never replaced.
    const isReplaced = !existing || existing.isFile();
    this.target = existing?.isFile() ? realpathSync(file) : file;
    this.draft = isReplaced ? `${this.target}.${process.pid}.partial` : undefined;
    this.descriptor = openSync(this.draft ?? file, "w", existing?.mode);
    for (const event of this.draft ? ENDINGS : []) process.once(event, this.removeDraft);
  }

  write(content: string | Uint8Array): void {
    if (typeof content === "string" && content.length < BUFFERED_BYTES) {
      this.buffered.add(content);
      if (this.buffered.length > BUFFERED_BYTES) this.flush();
    } else {
      this.flush();
      writeFileSync(this.descriptor, content);
    }
  }

  finish(): void {
    this.flush();
    closeSync(this.descriptor);
    if (this.draft) renameSync(this.draft, this.target);
    for (const event of ENDINGS) process.off(event, this.removeDraft);
  }

  private flush(): void {
    writeFileSync(this.descriptor, this.buffered.take());
  }
}

export function writeFile(file: string, content: string | Uint8Array): void {
  const output = new Output(file);
  output.write(content);
  output.finish();
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, content] of files) writeFile(join(folder, path), content);
}

/** Compares the files themselves, so that links and other spellings of a path are caught. */
export function refuseOverwriting(outputs: string[], inputs: string[]): void {
  const identity = (stats?: Stats): string | undefined => (stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined);
  const read = new Set(
    inputs.map((input) => identity(input === STDIN ? fstatSync(0) : statSync(input, { throwIfNoEntry: false }))),
  );
  for (const file of outputs) {
    const written = identity(statSync(file, { throwIfNoEntry: false }));
    if (written && read.has(written))
      throw new InputError("this output is also an input", "write to another path", { file });
  }
}

/** For names that users also pick for their own files. One that toolgap wrote has the mark near its start. */
export function refuseForeignFile(file: string, mark: string): void {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return;
  const [descriptor, start] = [openSync(file, "r"), Buffer.alloc(64)];
  const length = readSync(descriptor, start);
  closeSync(descriptor);
  if (length > 0 && !start.includes(mark))
    throw new InputError(
      "this file is not from an earlier export, and would be lost",
      "export to a folder of its own",
      { file },
    );
}
