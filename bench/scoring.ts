// Scoring against the floor and the peers.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import type { Generation } from "#types/verdict";
import type { Scorer } from "../scorer/scorer.js";
import { hasItems } from "../scorer/suites/index.js";
import {
  type Cost,
  duration,
  figure,
  IS_TRIAL,
  measureAll,
  memory,
  NODE,
  type Part,
  type Program,
  ratio,
  toolgap,
  VENV,
} from "./measure.js";
import { recordsFile, savedRecordsFile } from "./records.js";

const COUNTS = IS_TRIAL ? [1000] : [1000, 20_000, 100_000, 1_000_000];
const SAVED_COUNTS = IS_TRIAL ? [1000] : [20_000, 100_000];
/** One run can be a fifth off, which is more than a ratio can bear. */
const SECONDS_EACH = 60;
const MOST_FOR_PROMPTFOO = 20_000;

export const benchScoring: Part = async (scorer, folder) => {
  const schemas = join(folder, "schemas.json");
  const entries = scorer.suites.filter(hasItems).flatMap((suite) => suite.entries);
  writeFileSync(
    schemas,
    JSON.stringify(Object.fromEntries(entries.map(({ item }) => [item.id, item.tool.parameters]))),
  );
  const rows: string[][] = [];
  const verdicts = join(folder, "verdicts.jsonl");
  const inputs = [
    ...COUNTS.map((count) => ({ count, replies: "made up", write: () => recordsFile(scorer, folder, count) })),
    ...SAVED_COUNTS.map((count) => ({ count, replies: "small models'", write: () => savedRecordsFile(folder, count) })),
  ];
  for (const { count, replies, write } of inputs) {
    const file = await write();
    const programs: Program[] = [
      { command: [NODE, "bench/floor.mjs"], stdin: file },
      toolgap("score", file, "--json", "--verdicts", devNull),
      { ...toolgap("score", file, "--json", "--verdicts", verdicts), prepare: () => rmSync(verdicts, { force: true }) },
      { command: [join(VENV, "python"), "bench/jsonschema_peer.py", schemas], stdin: file },
      ...(count <= MOST_FOR_PROMPTFOO ? promptfoo(scorer, folder, file) : []),
    ];
    const costs = await measureAll(programs, SECONDS_EACH);
    const [floor, ours, toFile, jsonschema, other] = costs as [Cost, Cost, Cost, Cost, Cost?];
    rows.push([
      replies,
      figure(count),
      ...[floor, ours, toFile, jsonschema].map(({ seconds }) => duration(seconds)),
      ratio(jsonschema.seconds, ours.seconds),
      memory(ours),
      ...(process.env.PROMPTFOO ? [duration(other?.seconds)] : []),
    ]);
  }
  const columns = [
    "Replies",
    "Records",
    "Floor",
    "toolgap score",
    "To a file",
    "jsonschema",
    "jsonschema against toolgap",
    "toolgap's memory",
  ];
  return [{ title: "Scoring", columns: [...columns, ...(process.env.PROMPTFOO ? ["promptfoo"] : [])], rows }];
};

/** promptfoo's own schema assertion on the same saved outputs, with no model and none of toolgap's code. */
function promptfoo(scorer: Scorer, folder: string, file: string): Program[] {
  if (!process.env.PROMPTFOO) return [];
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
  return [
    {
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
    },
  ];
}
