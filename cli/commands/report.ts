import { openScorer } from "../../build/open-scorer.js";
import { SealedFile } from "../../io/sealed-file.js";
import { FindingsCollector } from "../../report/findings/findings.js";
import { findingsTables } from "../../report/findings-tables.js";
import { Page } from "../../report/html.js";
import { scoreSources, sourcesOf } from "../generations.js";
import { type Format, notify, print } from "../print.js";

export async function run(paths: string[], options: Format & { suite?: string; out?: string }): Promise<void> {
  const { out, json, markdown } = options;
  const sources = sourcesOf(paths);
  const inputs = sources.map(({ file }) => file);
  const output = out ? new SealedFile(out, "html", inputs) : undefined;
  const collector = new FindingsCollector();
  const page = out ? new Page() : undefined;
  const ledger = await scoreSources(await openScorer(options.suite), sources, {
    counted(scored, counting) {
      collector.add(scored, counting);
      page?.add(scored, counting);
    },
  });
  const findings = collector.findings(ledger.runs);
  if (output && page) {
    output.write(page.html(findings));
    notify(`Wrote ${out}`);
  }
  if (!out || json || markdown) await print(options, findings, () => findingsTables(findings));
}
