import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "fflate";
import { PACKAGE_ROOT } from "../io/package-root.js";
import { CONDITIONS } from "../scorer/core/index.js";
import { MODES } from "../scorer/records/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { isScoredByPairs } from "../scorer/scores/index.js";
import { askedEntries, type Suite } from "../scorer/suites/index.js";
import { knownReplies } from "./known-replies.js";
import { namesOf, type TaskScope } from "./names.js";

/** Kaggle's limit is reported to be 1 MB. */
export const MOST_TASK_BYTES = 900_000;

/** Path → source, for every suite, condition and mode. A task embeds the bundle of its own suite alone. */
export function kaggleTasks(scorer: Scorer, bundleOf: (suite: string) => string, limit?: number): Map<string, string> {
  const template = readFileSync(join(PACKAGE_ROOT, "kaggle", "task.py"), "utf8");
  const tasks = new Map<string, string>();
  for (const suite of scorer.suites) {
    // Not node:zlib, whose bytes depend on the processor. Not base85, whose output can look like HTML and hide the task.
    const payload = Buffer.from(gzipSync(Buffer.from(bundleOf(suite.name)), { level: 9, mtime: 0 })).toString("base64");
    for (const scope of scopesOf(suite, limit)) {
      const { name, path } = namesOf({ ...scope, seed: suite.seed, copies: suite.copies });
      const setup = { task: { task: name, ...scope }, ...knownReplies(scorer, suite, scope.condition, scope.mode) };
      const values: Record<string, string> = {
        NAME: name,
        DESCRIPTION: descriptionOf(suite, scope),
        SETUP: Buffer.from(JSON.stringify(setup)).toString("base64"),
        SCORER: payload,
      };
      const source = template.replace(/"__([A-Z]+)__"/g, (_, key) => JSON.stringify(values[key]));
      tasks.set(path, source);
    }
  }
  return tasks;
}

/** A limit that leaves nothing out gives the ordinary task. */
function scopesOf(suite: Suite, limit?: number): TaskScope[] {
  return CONDITIONS.flatMap((condition) => {
    const whole = askedEntries(suite, condition).length;
    const scope = { suite: suite.name, condition, limit: limit && limit < whole ? limit : undefined };
    return whole === 0 ? [] : MODES.map((mode) => ({ ...scope, mode }));
  });
}

function descriptionOf(suite: Suite, { condition, mode, limit }: TaskScope): string {
  const score = isScoredByPairs(suite, condition) ? "pair accuracy" : "accuracy";
  const kind = suite.seed ? "private " : "";
  const copies = suite.copies ? `${suite.copies} ${kind}copies of ` : kind && "a private copy of ";
  const questions = `${limit ? "a part of " : ""}${copies}${suite.name} v${suite.version}`;
  return `What a model does when its tool cannot do what was asked: ${score} on ${questions}, ${condition}, ${mode} mode.`;
}
