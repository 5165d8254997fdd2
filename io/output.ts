// What commands write through. Every file of an output is checked before the first one takes its place.
import { rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Content, Draft, replaceFile } from "./draft.js";
import { requireReplaceable } from "./overwrite.js";
import { Receipt } from "./receipt.js";

/** Path → content. */
export type Files = Map<string, Content>;

export class OutputFolder {
  private readonly drafts = new Map<string, Draft>();
  private readonly receipt: Receipt;

  constructor(
    private readonly folder: string,
    kind: "build" | "export",
    private readonly inputs: string[] = [],
  ) {
    this.receipt = new Receipt(join(folder, `.toolgap-${kind}.json`), `part of an earlier ${kind}`);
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
    const outdated = this.receipt.paths.filter((path) => !written.has(path));
    for (const path of [...written.keys(), ...outdated])
      requireReplaceable(join(this.folder, path), this.inputs, () => this.receipt.objection(path, written.get(path)));
    for (const path of outdated) rmSync(join(this.folder, path), { force: true });
    for (const draft of this.drafts.values()) draft.publish();
    this.receipt.save(written);
    return written.size;
  }
}

export class OutputFile {
  private readonly draft: Draft;

  constructor(
    private readonly file: string,
    private readonly kind: "report" | "verdicts",
    private readonly inputs: string[],
  ) {
    this.draft = new Draft(file);
  }

  write(content: Content): void {
    this.draft.write(content);
  }

  publish(): void {
    const { draft, kind, inputs } = this;
    // A device or a pipe loses nothing, and has no folder for a receipt.
    if (!draft.temporary) {
      draft.publish();
      return;
    }
    const [name, checksum] = [basename(draft.target), draft.close()];
    const receipt = new Receipt(join(dirname(draft.target), `.${name}.toolgap-${kind}`), `the ${kind}`);
    requireReplaceable(this.file, inputs, () => receipt.objection(name, checksum));
    draft.publish();
    // Verdicts hold whole generations, so people keep them and delete the rest.
    receipt.save(new Map([[name, checksum]]), kind === "verdicts" ? inputs : undefined);
  }
}

/** For a file that becomes the user's own, such as a draft of items, and so is never replaced. */
export function writeFile(file: string, content: Content): void {
  requireReplaceable(file, [], () => "this file is there already");
  replaceFile(file, content);
}
