import { batchRequest } from "../../runner/batch/batch.js";
import { jobOf, slotsOf } from "../../runner/plan/jobs.js";
import { InputError } from "../../scorer/core/index.js";
import { write } from "../../scorer/stdout.js";
import { proveFresh } from "../../suites/episodes/prove-fresh.js";
import { type PlanOptions, planOf, scorerFor, settingsOf } from "../plan.js";

export async function run(options: PlanOptions & { batch?: boolean }): Promise<void> {
  const { batch, api = "chat" } = options;
  if (batch && options.model?.length !== 1)
    throw new InputError("a batch is for one model", "give --model with one name");
  const scorer = await scorerFor(options);
  const model = options.model?.[0] ?? "";
  const [plan, settings] = [planOf(scorer, options, model), settingsOf(options, model)];
  if (batch && plan.entries.some(({ episode }) => episode))
    throw new InputError("an episode takes several turns, and a batch has only one", "ask episodes with toolgap run");
  await proveFresh(plan.entries);
  for (const slot of slotsOf(batch ? plan : { ...plan, model: "", samples: 1 })) {
    const { entry, record } = slot;
    const line = batch
      ? batchRequest(api, jobOf(scorer, slot), settings)
      : scorer.question(entry, record.condition, record);
    await write(`${JSON.stringify(line)}\n`);
  }
}
