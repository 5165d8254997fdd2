// A report ends with a comment that holds its own checksum, so it is known wherever it is moved or committed.
import { constants } from "node:buffer";
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { replaceFile } from "./draft.js";
import { checksumOf, type Origin, requireReplaceable } from "./overwrite.js";

/** How each form writes a comment. A new form is one more line. */
const COMMENTS = {
  html: ["<!-- ", " -->"],
  svg: ["<!-- ", " -->"],
  md: ["\n<!-- ", " -->"],
  tex: ["% ", ""],
} as const;
export type SealedForm = keyof typeof COMMENTS;

/** A page from before seals, with nothing added to its markup. */
const UNSEALED_PAGE =
  /^<!doctype html>\n<html lang="en">\n<head>\n(?:<meta [^>]*>\n){3}<title>toolgap report<\/title>\n<link [^>]*>\n<style>[^<]*<\/style>\n<\/head>\n<body>\n<noscript>[^<]*<\/noscript>\n<script type="application\/json" id="data">[^<]*<\/script>\n<script>(.*?)<\/script>\n(?:<script type="text\/plain" [^>]*>[^<]*<\/script>\n)*<\/body>\n<\/html>\n$/s;

export class SealedFile {
  private checked: string | undefined;

  /** Refuses at once, before the work that the file is for. */
  constructor(
    private readonly file: string,
    private readonly form: SealedForm,
    private readonly inputs: string[],
  ) {
    this.check();
  }

  /** A large file comes in pieces, each of whole lines. */
  write(text: string | Iterable<string>): void {
    this.check();
    replaceFile(this.file, () => this.sealed(typeof text === "string" ? [text] : text));
  }

  private *sealed(pieces: Iterable<string>): Iterable<string> {
    const hash = createHash("sha256");
    for (const piece of pieces) {
      const lines = piece.endsWith("\n") ? piece : `${piece}\n`;
      hash.update(withLineFeeds(lines));
      yield lines;
    }
    yield this.sealOf(hash.digest("hex"));
  }

  private check(): void {
    // A large page is not read a second time, when memory is at its fullest, unless it has changed.
    const stats = statSync(this.file, { throwIfNoEntry: false });
    const state = `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
    if (state === this.checked) return;
    this.checked = state;
    requireReplaceable(this.file, { kind: "a report", inputs: this.inputs, originOf: () => this.origin() });
  }

  private origin(): Origin {
    if (statSync(this.file).size > constants.MAX_STRING_LENGTH) return "foreign";
    const text = withLineFeeds(readFileSync(this.file, "utf8"));
    const at = text.lastIndexOf(this.opening);
    if (at >= 0) return text.slice(at) === this.sealOf(checksumOf(text.slice(0, at))) ? "own" : "edited";
    return this.form === "html" && isUnsealedPage(text) ? "own" : "foreign";
  }

  private get opening(): string {
    return `${COMMENTS[this.form][0]}toolgap ${this.form} report, sha256 `;
  }

  private sealOf(checksum: string): string {
    return `${this.opening}${checksum}${COMMENTS[this.form][1]}\n`;
  }
}

/** Git may change line endings, which is no edit. */
function withLineFeeds(text: string): string {
  return text.replaceAll("\r\n", "\n");
}

/** The page's security policy holds its script's checksum. */
function isUnsealedPage(text: string): boolean {
  const script = UNSEALED_PAGE.exec(text)?.[1];
  return script !== undefined && text.includes(`'sha256-${Buffer.from(checksumOf(script), "hex").toString("base64")}'`);
}
