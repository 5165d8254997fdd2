// The options of `run` and `prompts`, as a plan and settings.

import type { Family } from "#types/suite-file";
import type { Condition } from "#types/verdict";
import type { ApiName } from "../runner/apis/api.js";
import { isGemini3 } from "../runner/apis/gemini.js";
import { APIS } from "../runner/apis/index.js";
import type { Plan } from "../runner/plan/jobs.js";
import type { Settings } from "../runner/plan/settings.js";
import { CONDITIONS, InputError, type JsonObject } from "../scorer/core/index.js";
import { EPISODE_CONDITION } from "../scorer/episodes/index.js";
import type { Mode } from "../scorer/records/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { openScorer } from "../suites/open-scorer.js";
import { inWorlds } from "./worlds.js";

export interface PlanOptions {
  model?: string[];
  suite?: string[];
  condition?: Condition[];
  api?: ApiName;
  mode?: Mode;
  strict?: boolean;
  family?: Family[];
  item?: string[];
  seed?: number;
  copies?: number;
  world?: string[];
  limit?: number;
  samples: number;
  name?: string;
  temperature?: number | "none";
  maxTokens?: number;
  reasoningEffort?: string;
  extra?: JsonObject;
}

export function scorerFor({ suite, item, seed, copies }: PlanOptions): Promise<Scorer> {
  return openScorer(suite ?? (item ? undefined : "classic"), seed, copies);
}

export function planOf(scorer: Scorer, options: Omit<PlanOptions, "model">, model: string): Plan {
  const { strict, limit, samples, name, item, family } = options;
  const named = item?.map((id) => scorer.entry(id)) ?? scorer.suites.flatMap((suite) => suite.entries);
  const entries = named.filter(inWorlds(named, options.world));
  const hasEpisodes = entries.some(({ episode }) => episode);
  // Whole suites are each asked in their own usual mode.
  const mode = options.mode ?? (item && hasEpisodes ? "native" : undefined);
  const conditions = options.condition ?? CONDITIONS;
  if (hasEpisodes && !item && scorer.suiteNames.length > 1 && !conditions.includes(EPISODE_CONDITION))
    throw new InputError(
      `episodes are asked only under ${EPISODE_CONDITION}`,
      "add it to --condition, or leave them out",
    );
  if (hasEpisodes && (strict || family))
    throw new InputError(`${strict ? "--strict" : "--family"} does not apply to episodes`, "leave it out");
  if (strict && mode !== "native") throw new InputError("--strict applies to native mode only", "add --mode native");
  return {
    model,
    conditions,
    entries,
    families: family,
    limit,
    samples,
    mode,
    strict,
    name: name || undefined,
  };
}

export function settingsOf(options: Omit<PlanOptions, "model">, model: string): Settings {
  // At temperature 0, several samples would pay several times for one answer, and Google says that Gemini 3 may loop.
  const { samples, temperature = samples > 1 || isGemini3(model) ? "none" : 0, reasoningEffort: effort } = options;
  return {
    temperature: temperature === "none" ? null : temperature,
    max_tokens: options.maxTokens,
    reasoning_effort: effort && (APIS[options.api ?? "chat"].nearestEffort?.(effort, model) ?? effort),
    extra: options.extra,
  };
}
