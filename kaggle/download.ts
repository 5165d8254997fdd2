// Finds the runs in a folder that `kaggle b t download` wrote, or that a task ran in.

import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { InputError } from "../scorer/core/index.js";
import { limitOf, withoutLimit } from "./names.js";

const GENERATIONS = ".generations.jsonl";
const TASK_FILE = /^toolgap-.*(?:\.generations\.jsonl|\.verdicts\.jsonl|\.summary\.json)$/;

export interface DownloadedRun {
  /** Each of the four is absent if its file is. */
  generations?: string;
  verdicts?: string;
  summary?: string;
  record?: string;
}

function filesIn(folder: string): string[] {
  const byNumber = new Intl.Collator("en", { numeric: true });
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (name) => !/\.download[\\/]/.test(name),
  );
  return names.sort(byNumber.compare).map((name) => join(folder, name));
}

/** The generation files. Where a model ran a task more than once, the earlier runs are named after their folders. */
export function generationFiles(folder: string): { file: string; run?: string }[] {
  const files = filesIn(folder).filter((file) => file.endsWith(GENERATIONS));
  if (files.length === 0) {
    throw new InputError(
      `the folder holds no *${GENERATIONS} file`,
      "give the folder that kaggle b t download wrote, or name the files",
      { file: folder },
    );
  }
  const newest = new Map(files.map((file) => [basename(file), file]));
  return files.map((file) => ({
    file,
    run: newest.get(basename(file)) === file ? smallerTaskName(file, files) : relative(folder, dirname(file)) || ".",
  }));
}

/** A larger task asks the same questions again, so beside one, a smaller task's answers are a run of their own. */
function smallerTaskName(file: string, files: string[]): string | undefined {
  const { whole, limit } = sizeOf(file);
  const hasLarger = files.map(sizeOf).some((other) => other.whole === whole && other.limit > limit);
  return hasLarger ? `first-${limit}` : undefined;
}

/** `whole` is the name that the file would have without a limit. */
function sizeOf(file: string): { whole: string; limit: number } {
  const [task = "", ...rest] = basename(file).split(".");
  return { whole: [withoutLimit(task), ...rest].join("."), limit: limitOf(task) ?? Number.POSITIVE_INFINITY };
}

/** A task leaves a summary beside its generations, and Kaggle leaves a record even of a task that died. */
export function isFromKaggle(file: string): boolean {
  const name = basename(file);
  if (!TASK_FILE.test(name) || !name.endsWith(GENERATIONS)) return false;
  const [summary, record] = [name.replace(GENERATIONS, ".summary.json"), `${name.split(".")[0]}-run_id_`];
  return readdirSync(dirname(file)).some((other) => other === summary || other.startsWith(record));
}

export function downloadedRuns(folder: string): DownloadedRun[] {
  const files = filesIn(folder);
  const records = new Set(files.filter((file) => /^toolgap-.*\.run\.json$/.test(basename(file))));
  const stems = new Set(
    files.filter((file) => TASK_FILE.test(basename(file))).map((file) => file.replace(/\.\w+\.jsonl?$/, "")),
  );
  const ifPresent = (file: string): string | undefined => (existsSync(file) ? file : undefined);
  const runs = [...stems].map((stem): DownloadedRun => {
    const [task, ...model] = basename(stem).split(".");
    const prefix = join(dirname(stem), `${task}-run_id_`);
    const candidates = [...records].filter((file) => file.startsWith(prefix));
    // The SDK and the task spell a model's name differently in file names.
    const bare = (name: string): string => name.replace(/[^a-z0-9]/gi, "");
    const isOnlyRun = [...stems].filter((other) => other.startsWith(join(dirname(stem), `${task}.`))).length === 1;
    const record =
      candidates.findLast((file) => bare(file.replace(/\.run\.json$/, "")).endsWith(bare(model.join("")))) ??
      (isOnlyRun ? candidates.at(-1) : undefined);
    records.delete(record ?? "");
    return {
      generations: ifPresent(stem + GENERATIONS),
      verdicts: ifPresent(`${stem}.verdicts.jsonl`),
      summary: ifPresent(`${stem}.summary.json`),
      record,
    };
  });
  return [...runs, ...[...records].map((record) => ({ record }))];
}
