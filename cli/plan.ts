// The options of `run` and `prompts`, as a plan and settings.
import { openScorer } from "../build/open-scorer.js";
import type { Plan } from "../runner/jobs.js";
import type { Settings } from "../runner/request.js";
import { CONDITIONS } from "../scorer/conditions.js";
import { InputError } from "../scorer/errors.js";
import type { JsonObject } from "../scorer/json.js";
import type { Condition, Mode } from "../scorer/records.js";
import type { Scorer } from "../scorer/scorer.js";
import type { Family } from "../scorer/suite.js";

export interface PlanOptions {
  model?: string[];
  suite?: string;
  condition?: Condition[];
  mode?: Mode;
  strict?: boolean;
  family?: Family[];
  item?: string[];
  limit?: number;
  samples: number;
  name?: string;
  temperature: number | "none";
  maxTokens: number;
  reasoningEffort?: string;
  extra?: JsonObject;
}

export async function readPlan(options: PlanOptions): Promise<{ scorer: Scorer; plan: Plan; settings: Settings }> {
  const { mode, strict, limit, samples, name, item, temperature } = options;
  if (strict && mode !== "native") throw new InputError("--strict applies to native mode only", "add --mode native");
  const scorer = await openScorer(options.suite ?? (item ? undefined : "classic"));
  const entries = item?.map((id) => scorer.entry(id)) ?? scorer.suites.flatMap((suite) => suite.entries);
  return {
    scorer,
    plan: {
      models: options.model ?? [""],
      conditions: options.condition ?? CONDITIONS,
      entries,
      families: options.family,
      limit,
      samples,
      mode,
      strict,
      name: name || undefined,
    },
    settings: {
      temperature: temperature === "none" ? null : temperature,
      max_tokens: options.maxTokens,
      reasoning_effort: options.reasoningEffort,
      extra: options.extra,
    },
  };
}
