import { OutputFile } from "../../io/output.js";
import { gateFailures } from "../../report/gate.js";
import { scoreTables } from "../../report/score-tables.js";
import { verdictLine } from "../../scorer/suites/index.js";
import { openScorer } from "../../suites/open-scorer.js";
import { scoreSources, sourcesOf } from "../generations.js";
import { type Format, notify, print } from "../print.js";

export async function run(
  paths: string[],
  options: Format & { suite?: string[]; verdicts?: string; minScore?: number },
): Promise<void> {
  const sources = sourcesOf(paths);
  const inputs = sources.map(({ file }) => file);
  const scorer = await openScorer(options.suite);
  const verdicts = options.verdicts ? new OutputFile(options.verdicts, "verdicts", inputs) : undefined;
  const ledger = await scoreSources(scorer, sources, {
    each: verdicts && ((scored, text) => verdicts.write(verdictLine(scored, text))),
  });
  verdicts?.publish();
  const runs = ledger.runs.map(scorer.summarise);

  // The exit code is settled before printing, so that a closed pipe cannot turn a failed gate into a pass.
  const failures = gateFailures(runs, options.minScore);
  if (failures.length > 0) process.exitCode = 1;
  await print(options, { runs }, () => scoreTables(runs));
  failures.forEach(notify);
}
