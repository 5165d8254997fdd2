// A folder of outputs. Every file is checked before the first one takes its place.
import { rmSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { type Content, Draft, replaceFile } from "./draft.js";
import { fileChecksum, type Origin, requireReplaceable } from "./overwrite.js";
import { type Checksums, readReceipt, writeReceipt } from "./receipt.js";

/** Path → content. */
export type Files = Map<string, Content>;

export interface FolderKind {
  /** Names the receipt, `.toolgap-NAME.json`. */
  name: string;
  /** What toolgap can be shown to have written in a folder that has no receipt. */
  withoutReceipt(folder: string): Checksums;
}

export class OutputFolder {
  private readonly drafts = new Map<string, Draft>();
  private readonly receipt: string;
  private readonly earlier: Map<string, string>;

  constructor(
    private readonly folder: string,
    private readonly kind: FolderKind,
    private readonly inputs: string[] = [],
  ) {
    this.receipt = join(folder, `.toolgap-${kind.name}.json`);
    const listed = readReceipt(this.receipt)?.toolgap_wrote ?? kind.withoutReceipt(folder);
    // A list can come with a downloaded folder, and must not reach outside it.
    const isInside = (path: string): boolean => relative(folder, resolve(folder, path)).split(sep)[0] !== "..";
    this.earlier = new Map(Object.entries(listed).filter(([path]) => isInside(path)));
  }

  open(path: string): Draft {
    const draft = new Draft(join(this.folder, path));
    this.drafts.set(path, draft);
    return draft;
  }

  /** Puts these files and the opened ones in place, and removes the rest of the earlier output. Gives their number. */
  publish(files: Files): number {
    for (const [path, content] of files) this.open(path).write(content);
    const written = new Map([...this.drafts].map(([path, draft]) => [path, draft.close()]));
    const outdated = [...this.earlier.keys()].filter((path) => !written.has(path));
    for (const path of [...written.keys(), ...outdated]) {
      const originOf = (file: string): Origin => {
        if ([this.earlier.get(path), written.get(path)].includes(fileChecksum(file))) return "own";
        return this.earlier.has(path) ? "edited" : "foreign";
      };
      const kind = `part of an earlier ${this.kind.name}`;
      requireReplaceable(join(this.folder, path), { kind, inputs: this.inputs, originOf });
    }
    for (const path of outdated) rmSync(join(this.folder, path), { force: true });
    for (const draft of this.drafts.values()) draft.publish();
    writeReceipt(this.receipt, { toolgap_wrote: Object.fromEntries(written) });
    return written.size;
  }
}

/** For a file that becomes the user's own, such as a draft of items, and so is never replaced. */
export function writeFile(file: string, content: Content): void {
  requireReplaceable(file, { kind: "an output", inputs: [], originOf: () => "foreign" });
  replaceFile(file, content);
}
