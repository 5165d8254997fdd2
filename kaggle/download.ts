// Finds the runs in a folder that `kaggle b t download` wrote, or that a task ran in.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { InputError, messageOf } from "../scorer/errors.js";
import { decode } from "../scorer/lines.js";
import type { Line } from "./transcript.js";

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
    run: newest.get(basename(file)) === file ? undefined : relative(folder, dirname(file)) || ".",
  }));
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

export function readJson<Content>(file: string): Content {
  const text = decode(readFileSync(file), file).trim();
  try {
    return JSON.parse(text) ?? {};
  } catch (error) {
    throw new InputError(`the file is not valid JSON (${messageOf(error)})`, "download it again, with --force", {
      file,
    });
  }
}

/** The parts of the SDK's run file that parity reads. It is protobuf JSON, which leaves out zeros and empty values. */
interface RunFile {
  taskVersion?: { name?: string };
  modelVersion?: { slug?: string };
  state?: string;
  results?: { numericResult?: { value?: number; confidenceInterval?: number } }[];
  conversations?: { id?: string; requests?: { contents?: { role?: string; parts?: { text?: string }[] }[] }[] }[];
}

export interface KaggleRecord {
  task: string;
  model: string;
  leaderboard: [number, number] | null;
  /** For each item, its last chat: earlier ones were attempts that failed. */
  chats: Map<string, Line[]>;
}

export function readKaggleRecord(file: string): KaggleRecord {
  const run = readJson<RunFile>(file);
  const chats = new Map<string, Line[]>();
  for (const { id = "", requests = [] } of run.conversations ?? []) {
    const lines = requests
      .flatMap(({ contents = [] }) => contents)
      .map(({ role = "", parts = [] }) => ({
        role: role.replace("CONTENT_ROLE_", "").toLowerCase() as Line["role"],
        text: parts.map(({ text = "" }) => text).join(""),
      }));
    if (lines.length > 0) chats.set(id.replace(/-[0-9a-f]{8}$/, ""), lines);
  }
  const result = run.state?.endsWith("COMPLETED") ? run.results?.[0]?.numericResult : undefined;
  return {
    task: run.taskVersion?.name ?? "",
    model: run.modelVersion?.slug ?? "",
    leaderboard: result ? [result.value ?? 0, result.confidenceInterval ?? 0] : null,
    chats,
  };
}
