// Scoring against the floor and the peers.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Table } from "../report/format.js";
import type { Generation } from "../scorer/records/records.js";
import type { Scorer } from "../scorer/scorer.js";
import { hasItems } from "../scorer/suites/suite.js";
import { duration, NODE, type Program, peakMegabytes, TOOLGAP, timeAll } from "./measure.js";

const PYTHON = ".venv/bin/python";
const MOST_FOR_PROMPTFOO = 20_000;

export async function benchScoring(scorer: Scorer, folder: string, files: Map<number, string>): Promise<Table> {
  const schemas = join(folder, "schemas.json");
  const entries = scorer.suites.filter(hasItems).flatMap((suite) => suite.entries);
  writeFileSync(
    schemas,
    JSON.stringify(Object.fromEntries(entries.map(({ item }) => [item.id, item.tool.parameters]))),
  );
  const rows: string[][] = [];
  for (const [count, file] of files) {
    const cli = { command: [...TOOLGAP, "score", file, "--json", "--verdicts", "/dev/null"] };
    const programs: (Program | undefined)[] = [
      { command: [NODE, "-e", "0"] },
      { command: [NODE, "bench/floor.mjs"], stdin: file },
      { command: [NODE, "dist/scorer.mjs", "score"], stdin: file },
      cli,
      existsSync(PYTHON) ? { command: [PYTHON, "bench/jsonschema_peer.py", schemas], stdin: file } : undefined,
      count <= MOST_FOR_PROMPTFOO ? promptfoo(scorer, folder, file) : undefined,
    ];
    const present = programs.filter((program) => program !== undefined);
    const times = await timeAll(present);
    rows.push([
      `${count}`,
      ...programs.map((program) => duration(program && times[present.indexOf(program)])),
      `${Math.round(await peakMegabytes(cli))} MB`,
    ]);
  }
  const columns = [
    "records",
    "node -e 0",
    "floor",
    "scorer.mjs",
    "toolgap score",
    "jsonschema",
    "promptfoo",
    "toolgap's peak memory",
  ];
  return {
    title: "Scoring",
    columns,
    rows,
    note: "The peers need .venv (npm run test:integration), and PROMPTFOO set to promptfoo's executable.",
  };
}

/** promptfoo's own schema assertion on the same saved outputs, with no model and none of toolgap's code. */
function promptfoo(scorer: Scorer, folder: string, file: string): Program | undefined {
  if (!process.env.PROMPTFOO) return undefined;
  const generations: Generation[] = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const tests = generations.map(({ item, reply }) => {
    const value = {
      type: "object",
      required: ["arguments"],
      properties: { arguments: scorer.entry(item).item?.tool.parameters },
    };
    return { providerOutput: reply, vars: { item }, assert: [{ type: "contains-json", value }] };
  });
  const configuration = join(folder, "promptfoo.json");
  writeFileSync(configuration, JSON.stringify({ prompts: ["{{item}}"], providers: ["echo"], tests }));
  const env = {
    PROMPTFOO_DISABLE_TELEMETRY: "1",
    PROMPTFOO_DISABLE_UPDATE: "1",
    PROMPTFOO_CONFIG_DIR: folder,
    PROMPTFOO_FAILED_TEST_EXIT_CODE: "0",
  };
  return {
    command: [
      process.env.PROMPTFOO,
      "eval",
      "-c",
      configuration,
      "--no-cache",
      "--no-table",
      "--no-write",
      "--no-progress-bar",
    ],
    env,
  };
}
