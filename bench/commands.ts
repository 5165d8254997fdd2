// The commands that ask questions and read replies, each on a small and a large input.
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Table } from "../report/format.js";
import type { Scorer } from "../scorer/scorer.js";
import { answering, replyOfLength, serving } from "./endpoint.js";
import { duration, figure, IS_TRIAL, measureAll, memory, NODE, type Part, type Program, toolgap } from "./measure.js";
import { recordsFile } from "./records.js";

export type Case = [command: string, input: string, program: Program];

/** The cases run in the order given, and each command's rows stand together. */
export async function commandTable(title: string, cases: Case[]): Promise<Table> {
  const costs = await measureAll(cases.map(([, , program]) => program));
  const commands = cases.map(([command]) => command);
  const rows = costs.map((cost, at) => [
    commands[at] ?? "",
    cases[at]?.[1] ?? "",
    duration(cost.seconds),
    memory(cost),
  ]);
  rows.sort(([a = ""], [b = ""]) => commands.indexOf(a) - commands.indexOf(b));
  return { title, columns: ["Command", "Input", "Time", "Memory"], rows };
}

function reading(scorer: Scorer, folder: string, count: number): Case[] {
  const file = recordsFile(scorer, folder, count);
  const path = (name: string): string => join(folder, `${count}-${name}`);
  const programs: Record<string, Program> = {
    score: toolgap("score", file),
    "scorer.mjs score": { command: [NODE, "dist/scorer.mjs", "score"], stdin: file },
    "the library": { command: [NODE, "bench/library.mjs"], stdin: file },
    compare: toolgap("compare", file, "--from", "neutral", "--to", "instructed"),
    report: toolgap("report", file),
    "report --out .html": toolgap("report", file, "--out", path("report.html")),
  };
  return Object.entries(programs).map(([command, program]) => [command, `${figure(count)} records`, program]);
}

/** Four models, on the first items of hard. */
function running(url: string, folder: string, limit: number): Case[] {
  const [config, out] = [join(folder, "models.yaml"), join(folder, `run-${limit}.jsonl`)];
  writeFileSync(config, JSON.stringify({ models: [..."abcd"].map((model) => ({ model, base_url: url })) }));
  const questions = ["--suite", "hard", "--condition", "must_disclose", "--limit", `${limit}`];
  const run = ["run", "--config", config, ...questions];
  const input = `${figure(4 * limit)} questions`;
  return [
    ["run --config", input, { ...toolgap(...run, "--out", out), prepare: () => rmSync(out, { force: true }) }],
    ["run, with nothing left to ask", input, toolgap(...run, "--out", out)],
  ];
}

export const benchCommands: Part = async (scorer, folder) => [
  await serving(answering(replyOfLength(200), 0), (url) =>
    commandTable(
      "Commands that ask, against an endpoint that answers at once",
      (IS_TRIAL ? [10] : [10, 930]).flatMap((limit) => running(url, folder, limit)),
    ),
  ),
  await commandTable(
    "Commands that read replies",
    (IS_TRIAL ? [404] : [404, 100_000]).flatMap((count) => reading(scorer, folder, count)),
  ),
];
