// The other commands, on small and large inputs.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "../io/draft.js";
import { PACKAGE_ROOT } from "../io/package-root.js";
import type { Table } from "../report/format.js";
import type { Scorer } from "../scorer/scorer.js";
import { writeDownload } from "./download.js";
import { duration, NODE, TOOLGAP, timeAll } from "./measure.js";

const toolgap = (...args: string[]): { command: string[] } => ({ command: [...TOOLGAP, ...args] });

export async function benchCommands(scorer: Scorer, folder: string, files: Map<number, string>): Promise<Table> {
  const rows: string[][] = [];
  for (const [count, file] of files) {
    const download = join(folder, `download-${count}`);
    writeDownload(scorer, file, download);
    const times = await timeAll([
      { command: [NODE, "bench/floor.mjs"], stdin: file },
      { command: [NODE, "bench/library.mjs"], stdin: file },
      toolgap("compare", file, "--from", "neutral", "--to", "instructed"),
      toolgap("parity", download),
      toolgap("report", file),
      toolgap("report", file, "--out", join(folder, `report-${count}.html`)),
      toolgap("export", file, "--out", join(folder, "export")),
    ]);
    rows.push([`${count}`, ...times.map(duration)]);
  }
  return {
    title: "Other commands",
    columns: ["records", "floor", "library", "compare", "parity", "report", "report --out", "export"],
    rows,
  };
}

export async function benchBuilding(folder: string): Promise<Table> {
  const hard = join(PACKAGE_ROOT, "tasks/hard");
  const names = readdirSync(hard).filter((name) => name.endsWith(".yaml"));
  const texts = names.map((name) => readFileSync(join(hard, name), "utf8"));
  const tools = new RegExp(
    `\\b(?:${[...texts.join("\n").matchAll(/^ {2}(?:- )?(?:\{\s*)?name: (\w+)/gm)].map(([, name]) => name).join("|")})\\b`,
    "g",
  );
  for (let copy = 0; copy < 10; copy++) {
    for (const [at, text] of texts.entries()) {
      // Each copy has its own ids, tools and schemas, so that nothing is compiled once for all.
      const renamed = text
        .replace(/^( {2}- id| {4}twin_of): (\S+)/gm, `$1: $2-${copy}`)
        .replace(tools, `$&_${copy}`)
        .replace(/^ {4}type: object$/m, `$&\n    maxProperties: ${100 + copy}`);
      replaceFile(join(folder, "tenfold", `${copy}-${names[at]}`), renamed);
    }
  }
  const programs = {
    "build, both suites": toolgap("build", "--out", join(folder, "built")),
    "check, hard": toolgap("check", "--suite", "hard"),
    "check, ten times hard": toolgap("check", "--suite", join(folder, "tenfold")),
  };
  const times = await timeAll(Object.values(programs));
  return {
    title: "Building and checking",
    columns: ["command", "time"],
    rows: Object.keys(programs).map((name, at) => [name, duration(times[at])]),
  };
}
