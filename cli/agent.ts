// The options of `run --agent`, as the run's one model.
import { splitCommand } from "../io/command-line.js";
import { agentModel } from "../runner/agent.js";
import type { Model } from "../runner/model.js";
import { InputError } from "../scorer/core/index.js";
import type { Scorer } from "../scorer/scorer.js";
import type { ModelOptions } from "./models.js";
import { planOf } from "./plan.js";

export function agentOf(scorer: Scorer, command: string, [options, other]: ModelOptions[]): Model {
  if (!options || other) throw new InputError("--agent is one agent", "give --model one name for it");
  const plan = planOf(scorer, options, options.model);
  if (plan.entries.some(({ episode }) => !episode))
    throw new InputError("an agent plays only episodes", "name a suite of them, such as --suite episodes-1");
  return agentModel(plan, splitCommand(command, "--agent", "export variables before running toolgap"), options);
}
