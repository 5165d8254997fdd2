import { statSync } from "node:fs";
import { relative } from "node:path";
import { downloadedRuns } from "../../kaggle/download.js";
import { checkParity, type RunParity } from "../../kaggle/parity.js";
import { percent, type Table } from "../../report/format.js";
import { InputError } from "../../scorer/core/index.js";
import { openScorer } from "../../suites/open-scorer.js";
import { type Format, print } from "../print.js";

export async function run(folder: string, options: Format & { suite?: string }): Promise<void> {
  if (!statSync(folder).isDirectory())
    throw new InputError("this is not a folder", "give the folder that kaggle b t download wrote", { file: folder });
  const scorer = await openScorer(options.suite);
  const runs: RunParity[] = [];
  for (const files of downloadedRuns(folder)) runs.push(await checkParity(files, scorer));
  const differences = runs.reduce((total, parity) => total + parity.differences.length, 0);
  if (differences === 0 && runs.every(({ compared }) => compared === 0)) {
    throw new InputError(
      "there is nothing to compare: no toolgap run here has replies",
      "give the folder that kaggle b t download wrote, after a run has ended",
      { file: folder },
    );
  }
  if (differences > 0) process.exitCode = 1;
  await print(options, { differences, runs }, () => tables(runs, folder));
}

function outcome({ compared, differences, same_scorer }: RunParity): string {
  const mismatches = differences.filter(({ kind }) => kind === "mismatch").length;
  if (mismatches > 0) return `MISMATCH (${differences.length})`;
  if (differences.length > 0) return `differs, from another scorer version (${differences.length})`;
  return compared === 0 ? "no replies" : same_scorer === false ? "agrees, from another scorer version" : "agrees";
}

function tables(runs: RunParity[], folder: string): Table[] {
  const placeOf = ({ file }: RunParity): string => relative(folder, file).replace(/[\\/]?[^\\/]*$/, "") || ".";
  const rows = runs.map((parity) => [
    placeOf(parity),
    parity.task,
    parity.model,
    `${parity.compared}`,
    percent(parity.kaggle),
    percent(parity.local),
    outcome(parity),
  ]);
  const listed = runs
    .filter(({ differences }) => differences.length > 0)
    .map((parity) => ({
      title: `Differences in ${parity.file}`,
      columns: ["kind", "item", "difference"],
      rows: parity.differences.map(({ kind, item = "", message }) => [kind, item, message]),
      note:
        parity.same_scorer === false
          ? "Kaggle ran another version of the scorer or suite. Check with that version, or build and push the tasks again."
          : undefined,
    }));
  const note = listed.length === 0 ? "No differences." : undefined;
  return [
    {
      title: "Parity with Kaggle",
      columns: ["folder", "task", "model", "replies", "Kaggle", "local", "result"],
      rows,
      note,
    },
    ...listed,
  ];
}
