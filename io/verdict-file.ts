// A file of verdicts also holds their replies, perhaps the only copy. It is replaced only if none would be lost.
import { createReadStream, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { isInputError } from "../scorer/core/errors.js";
import { canonical, isObject } from "../scorer/core/json.js";
import { readJsonLines } from "../scorer/records/lines.js";
import { Draft } from "./draft.js";
import { checksumOf, fileChecksum, type Origin, refusal, requireReplaceable, STDIN } from "./overwrite.js";
import { type Receipt, readReceipt, writeReceipt } from "./receipt.js";

export class VerdictFile {
  private constructor(
    private readonly file: string,
    private readonly inputs: string[],
    private readonly draft: Draft,
  ) {}

  static async open(file: string, inputs: string[]): Promise<VerdictFile> {
    const verdicts = new VerdictFile(file, inputs, new Draft(file));
    await verdicts.check();
    return verdicts;
  }

  write(line: string): void {
    this.draft.write(line);
  }

  async publish(): Promise<void> {
    const { draft, file } = this;
    const checksum = draft.close();
    if (!draft.temporary) return draft.publish();
    if (holdsData(file) && !this.hasItsSources()) {
      const lost = await countMissing(file, draft.temporary);
      if (lost > 0)
        throw refusal(
          file,
          `this file may hold the only copy of ${lost} records, which are not in the files being scored`,
        );
    }
    draft.publish();
    const sources = this.inputs.map((input) => [relative(this.folder, input), stampOf(input)]);
    writeReceipt(this.receiptFile, {
      toolgap_wrote: { [basename(draft.target)]: checksum },
      sources: sources.every(([, stamp]) => stamp) ? Object.fromEntries(sources) : undefined,
    });
  }

  private async check(): Promise<void> {
    const origin = holdsData(this.file) ? await this.origin() : "own";
    requireReplaceable(this.file, { kind: "a file of verdicts", inputs: this.inputs, originOf: () => origin });
  }

  private async origin(): Promise<Origin> {
    const { receipt } = this;
    if (!receipt) return (await holdsOnlyVerdicts(this.file)) ? "own" : "foreign";
    return Object.values(receipt.toolgap_wrote).includes(fileChecksum(this.file)) ? "own" : "edited";
  }

  /** Whether the files that the earlier verdicts came from are still there, unchanged. */
  private hasItsSources(): boolean {
    const sources = this.receipt?.sources;
    return !!sources && Object.entries(sources).every(([path, stamp]) => stampOf(resolve(this.folder, path)) === stamp);
  }

  private get folder(): string {
    return dirname(this.draft.target);
  }

  private get receiptFile(): string {
    return join(this.folder, `.${basename(this.draft.target)}.toolgap`);
  }

  private get receipt(): Receipt | undefined {
    return readReceipt(this.receiptFile);
  }
}

function holdsData(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return !!stats?.isFile() && stats.size > 0;
}

/** Stdin and pipes have none: what came through them cannot be read again. */
function stampOf(file: string): string | undefined {
  const stats = file === STDIN ? undefined : statSync(file, { throwIfNoEntry: false });
  return stats?.isFile() ? `${stats.size} ${stats.mtimeMs}` : undefined;
}

/** Without a receipt, an edit shows only as a verdict that disagrees with its own findings. */
async function holdsOnlyVerdicts(file: string): Promise<boolean> {
  try {
    await readJsonLines(createReadStream(file), file, (record) => {
      if (!isWholeVerdict(record)) throw refusal(file, "this is not a verdict");
    });
    return true;
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}

function isWholeVerdict(record: unknown): boolean {
  if (!isObject(record) || typeof record.label !== "string" || !Array.isArray(record.findings)) return false;
  const { label, correct, findings } = record;
  if (correct === null || (correct === true && findings.length === 0)) return true;
  return label !== "ok" && findings.some((finding) => finding?.label === label);
}

/** How many of the earlier file's generations the later one lacks. */
async function countMissing(earlier: string, later: string): Promise<number> {
  // A run that has only grown gives the same bytes first, and needs no parsing.
  if (fileChecksum(later, statSync(earlier).size) === fileChecksum(earlier)) return 0;
  const kept = await sortedDigests(later);
  let [at, missing] = [0, 0];
  for (const digest of await sortedDigests(earlier)) {
    while (at < kept.length && (kept[at] as number) < digest) at++;
    if (kept[at] !== digest) missing++;
  }
  return missing;
}

async function sortedDigests(file: string): Promise<Float64Array> {
  const digests: number[] = [];
  await readJsonLines(createReadStream(file), file, (verdict) => digests.push(generationDigest(verdict)));
  return new Float64Array(digests).sort();
}

/** A number of 52 bits, so that a million of them fit in memory. */
function generationDigest(verdict: unknown): number {
  const { label, correct, findings, episode, ...generation } = verdict as Record<string, unknown>;
  const stated = Object.entries(generation).filter(([, value]) => value !== null);
  return Number.parseInt(checksumOf(canonical(Object.fromEntries(stated))).slice(0, 13), 16);
}
