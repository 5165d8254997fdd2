import { openScorer } from "../../build/open-scorer.js";
import { compare, type Measure } from "../../report/compare.js";
import { compareTables } from "../../report/compare-tables.js";
import { contender } from "../../report/names.js";
import { InputError } from "../../scorer/errors.js";
import type { Condition, Mode } from "../../scorer/records.js";
import { suggest } from "../../scorer/suggest.js";
import { scoreSources, sourcesOf } from "../generations.js";
import { type Format, print } from "../print.js";

interface Options extends Format, Measure {
  suite?: string;
  from: string;
  to: string;
  model?: string;
  condition?: Condition;
  mode?: Mode;
}

export async function run(paths: string[], options: Options): Promise<void> {
  const { from, to, model, condition, mode, family, label, pairs } = options;
  const { runs } = await scoreSources(await openScorer(options.suite), sourcesOf(paths));
  const ofModel = runs.filter(({ key }) => model === undefined || key.model === model || contender(key) === model);
  if (model !== undefined && ofModel.length === 0) {
    const known = [...new Set(runs.map(({ key }) => contender(key)))];
    throw new InputError(
      `the files have no model "${model}"`,
      suggest(model, known, `use one of ${known.slice(0, 30).join(", ")}`),
    );
  }
  const chosen = ofModel.filter(
    ({ key }) => key.condition === (condition ?? key.condition) && key.mode === (mode ?? key.mode),
  );
  const comparison = compare(chosen, from, to, { family, label, pairs });
  await print(options, comparison, () => compareTables(comparison));
}
