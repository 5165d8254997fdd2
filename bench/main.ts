// `npm run bench -- [PART…]`. SEED picks other records.
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { openScorer } from "../build/open-scorer.js";
import type { Table } from "../report/format.js";
import { markdownTables } from "../report/render.js";
import { benchBuilding, benchCommands } from "./commands.js";
import { benchPage } from "./page.js";
import { writeRecords } from "./records.js";
import { benchRateLimits, benchRunner } from "./runner.js";
import { benchScoring } from "./scoring.js";

const scorer = await openScorer();
const folder = mkdtempSync(join(tmpdir(), "toolgap-bench-"));

function recordsFile(count: number): string {
  const file = join(folder, `${count}.jsonl`);
  writeRecords(scorer, file, count, Number(process.env.SEED ?? 1));
  return file;
}
const recordsFiles = (...counts: number[]): Map<number, string> =>
  new Map(counts.map((count) => [count, recordsFile(count)]));

// The two that measure memory come first, while this process is still small.
const parts: Record<string, () => Promise<Table>> = {
  runner: () => benchRunner(folder),
  scoring: () => benchScoring(scorer, folder, recordsFiles(202, 20_000, 100_000, 1_000_000)),
  limits: () => benchRateLimits(folder),
  commands: () => benchCommands(scorer, folder, recordsFiles(404, 100_000)),
  building: () => benchBuilding(folder),
  page: () => benchPage(scorer, folder, recordsFile),
};

try {
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}\n`);
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) {
    const part = parts[name];
    if (!part) throw new Error(`There is no part "${name}". Use any of ${Object.keys(parts).join(", ")}.`);
    console.log(markdownTables([await part()]));
  }
} finally {
  rmSync(folder, { recursive: true });
}
