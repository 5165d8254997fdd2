import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import type { Files } from "../io/output.js";
import { PACKAGE_ROOT } from "../io/package-root.js";
import { DEFAULT_MAX_TOKENS } from "../runner/plan/settings.js";
import { CONDITIONS } from "../scorer/core/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { hasItems } from "../scorer/suites/index.js";

const PROMPTFOO_PROVIDER = {
  id: "openai:chat:{{ env.TOOLGAP_MODEL }}",
  config: {
    temperature: 0,
    // promptfoo sends the second to the models that it knows to reason, and the first to the rest.
    max_tokens: DEFAULT_MAX_TOKENS,
    max_completion_tokens: DEFAULT_MAX_TOKENS,
    // Otherwise it puts a model's reasoning into its reply.
    showThinking: false,
  },
};

/** An Inspect task, and a promptfoo configuration for each suite of items and condition. Both call the bundle beside their folder. */
export function harnessFiles({ suites }: Scorer): Files {
  const suiteNames = suites.filter(hasItems).map(({ name }) => name);
  const template = (name: string): string => readFileSync(join(PACKAGE_ROOT, "harness", name), "utf8");
  const inspectTask = template("inspect_task.py")
    .replace('"__SUITE__"', () => JSON.stringify(suiteNames.at(-1) ?? suites[0]?.name))
    .replace('int("__MAX_TOKENS__")', `${DEFAULT_MAX_TOKENS}`);
  const files: Files = new Map([["inspect_task.py", inspectTask]]);
  if (suiteNames.length > 0) files.set("promptfoo.mjs", template("promptfoo.mjs"));
  for (const suite of suiteNames) {
    for (const condition of CONDITIONS) {
      const configuration = {
        description: `toolgap: ${suite}, ${condition}`,
        providers: [PROMPTFOO_PROVIDER],
        prompts: ["file://promptfoo.mjs:prompt"],
        tests: { path: "file://promptfoo.mjs:tests", config: { suite, condition } },
        defaultTest: { assert: [{ type: "javascript", value: "file://promptfoo.mjs:verdict" }] },
      };
      files.set(`promptfoo-${suite}-${condition}.yaml`, stringify(configuration));
    }
  }
  return files;
}
