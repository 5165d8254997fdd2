// A folder like a Kaggle download, for timing parity.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "../io/draft.js";
import { resultOf } from "../kaggle/result.js";
import { promptLines, replyLines } from "../kaggle/transcript.js";
import { boardOf, groupBy } from "../report/names.js";
import { jsonLines } from "../scorer/core/json.js";
import type { Scored } from "../scorer/records/records.js";
import { verdictLine } from "../scorer/records/verdict-line.js";
import type { Scorer } from "../scorer/scorer.js";

export function writeDownload(scorer: Scorer, file: string, folder: string): void {
  const scored = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => scorer.score(JSON.parse(line)));
  const runs = groupBy(scored, ({ key }) => key.model + boardOf(key));
  for (const [at, run] of [...runs.values()].entries()) {
    const {
      entry,
      generation: { model },
    } = run[0] as Scored;
    const ledger = scorer.newLedger();
    for (const each of run) ledger.add(each);
    const result = resultOf(ledger);
    const conversations = run.map(({ entry: asked, generation }) => {
      const lines = [...promptLines(scorer.question(asked, generation.condition)), ...replyLines(generation)];
      const contents = lines.map(({ role, text }) => ({
        role: `CONTENT_ROLE_${role.toUpperCase()}`,
        parts: [{ text }],
      }));
      return { id: `${generation.item}-00000000`, requests: [{ contents }] };
    });
    const [value, confidenceInterval] = result.leaderboard ?? [];
    const record = {
      modelVersion: { slug: model },
      state: result.leaderboard ? "COMPLETED" : "ERRORED",
      results: [{ numericResult: { value, confidenceInterval } }],
      conversations,
    };
    const stem = join(folder, `${at}`, "toolgap-task");
    replaceFile(`${stem}-run_id_Run_1_m.run.json`, JSON.stringify(record, null, 2));
    replaceFile(`${stem}.m.generations.jsonl`, jsonLines(run.map(({ stored }) => stored)));
    replaceFile(`${stem}.m.verdicts.jsonl`, run.map((each) => verdictLine(each)).join(""));
    replaceFile(
      `${stem}.m.summary.json`,
      JSON.stringify({ suite: entry.suite.name, fingerprint: entry.suite.fingerprint, ...result }),
    );
  }
}
