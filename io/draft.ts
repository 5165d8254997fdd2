// A file that is written beside its place and then renamed, so that it appears whole or not at all.
import { createHash } from "node:crypto";
import {
  closeSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { InputError } from "../scorer/core/index.js";

export type Piece = string | Uint8Array;
/** A large file is a function that gives its pieces, so that it is never held whole. */
export type Content = Piece | (() => Iterable<Piece>);

const BUFFER_BYTES = 1 << 16;
/** In UTF-8, for each unit of a string's length. */
const MOST_BYTES = 3;
const unpublished = new Set<Draft>();

export function piecesOf(content: Content): Iterable<Piece> {
  return typeof content === "function" ? content() : [content];
}

function discardAll(): void {
  for (const draft of [...unpublished].reverse()) draft.discard();
}

function endBy(signal: NodeJS.Signals): void {
  discardAll();
  // Listening for a signal has replaced its usual effect.
  process.kill(process.pid, signal);
}

function watchEndings(method: "on" | "off"): void {
  process[method]("exit", discardAll);
  for (const signal of ["SIGINT", "SIGTERM"]) process[method](signal, endBy);
}

/** It replaces whatever is there. Commands write through io/output.ts, which first asks whether they may. */
export class Draft {
  /** The file itself, if the path is a link. */
  readonly target: string;
  /** Absent for a device or a pipe, such as /dev/stdout, which is written to and never replaced. */
  readonly temporary: string | undefined;
  private readonly descriptor: number;
  private readonly firstNewFolder: string | undefined;
  private readonly hash = createHash("sha256");
  /** Pieces are encoded straight into it, which takes less than half the time of joining them. */
  private readonly buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  private buffered = 0;
  private checksum: string | undefined;

  constructor(file: string) {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new InputError("this is a folder", "give a file's path", { file });
    this.target = existing?.isFile() ? realpathSync(file) : resolve(file);
    this.firstNewFolder = mkdirSync(dirname(this.target), { recursive: true });
    this.temporary = !existing || existing.isFile() ? `${this.target}.${process.pid}.partial` : undefined;
    this.descriptor = openSync(this.temporary ?? file, "w", existing?.mode);
    if (unpublished.size === 0) watchEndings("on");
    unpublished.add(this);
  }

  write(content: Content): void {
    for (const piece of piecesOf(content)) {
      const room = typeof piece === "string" ? piece.length * MOST_BYTES : Number.POSITIVE_INFINITY;
      if (this.buffered + room > BUFFER_BYTES) this.flush();
      if (room > BUFFER_BYTES) this.writeOut(piece);
      else this.buffered += this.buffer.write(piece as string, this.buffered);
    }
  }

  /** Ends the writing, and gives the SHA-256 of what is kept: a device or a pipe keeps nothing. */
  close(): string {
    if (this.checksum === undefined) {
      this.flush();
      closeSync(this.descriptor);
      this.checksum = this.hash.digest("hex");
    }
    return this.checksum;
  }

  publish(): void {
    this.close();
    if (this.temporary) renameSync(this.temporary, this.target);
    this.forget();
  }

  discard(): void {
    this.forget();
    if (this.temporary) rmSync(this.temporary, { force: true });
    if (this.firstNewFolder) removeEmptyFolders(dirname(this.target), dirname(this.firstNewFolder));
  }

  private forget(): void {
    unpublished.delete(this);
    if (unpublished.size === 0) watchEndings("off");
  }

  private flush(): void {
    this.writeOut(this.buffer.subarray(0, this.buffered));
    this.buffered = 0;
  }

  private writeOut(piece: Piece): void {
    writeFileSync(this.descriptor, piece);
    if (this.temporary) this.hash.update(piece);
  }
}

export function replaceFile(file: string, content: Content): void {
  const draft = new Draft(file);
  draft.write(content);
  draft.publish();
}

function removeEmptyFolders(folder: string, above: string): void {
  try {
    for (let empty = folder; empty.length > above.length; empty = dirname(empty)) rmdirSync(empty);
  } catch {
    // It holds something else, and so it stays.
  }
}
