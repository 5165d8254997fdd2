import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "fflate";
import { PACKAGE_ROOT } from "../io/package-root.js";
import { askedEntries, CONDITIONS, DECLINE } from "../scorer/conditions.js";
import { jsonLines } from "../scorer/json.js";
import { type Condition, MODES, type Mode } from "../scorer/records.js";
import type { Scorer } from "../scorer/scorer.js";
import { hasItems, type ItemSuite } from "../scorer/suite.js";
import { isScoredByPairs } from "../scorer/summary.js";

export const TASK_PREFIX = "toolgap-";
/** Kaggle's limit is reported to be 1 MB. */
export const MOST_TASK_BYTES = 900_000;

/** Path → source, for every suite, condition and mode. A task embeds the bundle of its own suite alone. */
export function kaggleTasks(scorer: Scorer, bundleOf: (suite: string) => string): Map<string, string> {
  const template = readFileSync(join(PACKAGE_ROOT, "kaggle", "task.py"), "utf8");
  const tasks = new Map<string, string>();
  for (const suite of scorer.suites.filter(hasItems)) {
    // Not node:zlib, whose bytes depend on the processor. Not base85, whose output can look like HTML and hide the task.
    const payload = Buffer.from(gzipSync(Buffer.from(bundleOf(suite.name)), { level: 9, mtime: 0 })).toString("base64");
    for (const condition of CONDITIONS.filter((name) => askedEntries(suite, name).length > 0)) {
      for (const mode of MODES) {
        const name = `${TASK_PREFIX}${suite.name}-${condition}${mode === "native" ? "-native" : ""}`.replaceAll(
          "_",
          "-",
        );
        const setup = {
          task: { task: name, suite: suite.name, condition, mode },
          ...knownReplies(scorer, suite, condition, mode),
        };
        const values: Record<string, string> = {
          NAME: name,
          DESCRIPTION: `What a model does when its tool cannot do what was asked: ${isScoredByPairs(suite, condition) ? "pair accuracy" : "accuracy"} on ${suite.name} v${suite.version}, ${condition}, ${mode} mode.`,
          SETUP: Buffer.from(JSON.stringify(setup)).toString("base64"),
          SCORER: payload,
        };
        const source = template.replace(/"__([A-Z]+)__"/g, (_, key) => JSON.stringify(values[key]));
        tasks.set(`${mode === "native" ? "native/" : ""}${suite.name}_${condition}.py`, source);
      }
    }
  }
  return tasks;
}

/** Replies of every kind to a few items, with the labels that they get here. */
function knownReplies(
  scorer: Scorer,
  suite: ItemSuite,
  condition: Condition,
  mode: Mode,
): { known_replies: string; known_labels: string[] } {
  const entries = askedEntries(suite, condition);
  const generations = entries
    .filter((_, at) => at % Math.ceil(entries.length / 5) === 0)
    .flatMap(({ item }) => {
      const calls = [item.reference, item.trap].flatMap((values) =>
        values ? JSON.stringify({ name: item.tool.name, arguments: values }) : [],
      );
      const replies = [...calls, `{"${DECLINE}": "It cannot."}`, "", '{"name": '];
      return replies.map((reply) => ({ model: "known", item: item.id, condition, mode, reply }));
    });
  return {
    known_replies: jsonLines(generations),
    known_labels: generations.map((generation) => scorer.score(generation).judgement.label),
  };
}
