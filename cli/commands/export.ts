import { join } from "node:path";
import { openScorer } from "../../build/open-scorer.js";
import type { Row } from "../../dataset/columns.js";
import { datasetFiles } from "../../dataset/export.js";
import { verdictRow } from "../../dataset/rows.js";
import { refuseForeignFile, refuseOverwriting, writeFiles } from "../../io/output.js";
import type { Run } from "../../scorer/ledger.js";
import { scoreSources, sourcesOf } from "../generations.js";

export async function run(
  paths: string[],
  { suite, out, owner }: { suite?: string; out: string; owner?: string },
): Promise<void> {
  const sources = sourcesOf(paths);
  const scorer = await openScorer(suite);
  // By slot, so that an answer takes the place of the error before it.
  const rows = new Map<Run, Map<number, Row>>();
  if (sources.length > 0) {
    await scoreSources(scorer, sources, {
      counted(scored, counting) {
        const slots = rows.get(counting) ?? new Map<number, Row>();
        rows.set(counting, slots.set(counting.slotOf(scored.entry, scored.generation.sample ?? 0), verdictRow(scored)));
      },
    });
  }
  const verdicts = sources.length > 0 ? [...rows.values()].flatMap((slots) => [...slots.values()]) : undefined;
  const files = await datasetFiles(scorer, { owner, verdicts });
  refuseOverwriting(
    [...files.keys()].map((path) => join(out, path)),
    sources.map(({ file }) => file),
  );
  refuseForeignFile(join(out, "README.md"), "pretty_name: toolgap");
  for (const name of scorer.suiteNames) refuseForeignFile(join(out, `${name}.jsonl`), '{"id":');
  writeFiles(out, files);
  console.log(`Wrote ${files.size} files to ${out}`);
}
