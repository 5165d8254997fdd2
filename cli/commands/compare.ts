import type { Condition } from "#types/verdict";
import { compare, type Measure, pairRuns } from "../../report/compare.js";
import { gateDrop } from "../../report/compare-gate.js";
import { compareTables } from "../../report/compare-tables.js";
import { modelOf } from "../../report/names.js";
import { InputError, suggest } from "../../scorer/core/index.js";
import type { Mode } from "../../scorer/records/index.js";
import { openScorer } from "../../suites/open-scorer.js";
import { scoreSources, sourcesOf } from "../generations.js";
import { type Format, notify, print } from "../print.js";

interface Options extends Format, Measure {
  suite?: string[];
  from: string;
  to: string;
  model?: string;
  condition?: Condition;
  mode?: Mode;
  maxDrop?: number;
  all?: boolean;
}

export async function run(paths: string[], options: Options): Promise<void> {
  const { from, to, model, condition, mode, family, label, pairs, maxDrop } = options;
  const { runs } = await scoreSources(await openScorer(options.suite), sourcesOf(paths));
  const ofModel = runs.filter(({ key }) => model === undefined || key.model === model || modelOf(key) === model);
  if (model !== undefined && ofModel.length === 0) {
    const known = [...new Set(runs.map(({ key }) => modelOf(key)))];
    throw new InputError(
      `the files have no model "${model}"`,
      suggest(model, known, `use one of ${known.slice(0, 30).join(", ")}`),
    );
  }
  const chosen = ofModel.filter(
    ({ key }) => key.condition === (condition ?? key.condition) && key.mode === (mode ?? key.mode),
  );
  if (maxDrop === undefined) {
    const comparison = compare(chosen, from, to, { family, label, pairs });
    return print(options, comparison, () => compareTables(comparison));
  }
  const { comparison, failures } = gateDrop(pairRuns(chosen, from, to), maxDrop);
  // Settled before printing, so that a closed pipe cannot turn a failed gate into a pass.
  if (failures.length > 0) process.exitCode = 1;
  const data = { from, to, ...comparison, max_drop: maxDrop, passed: failures.length === 0, failures };
  await print(options, data, () => (comparison ? compareTables(comparison, options) : []));
  failures.forEach(notify);
}
