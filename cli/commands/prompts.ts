import { batchRequest } from "../../runner/batch.js";
import { jobOf, slotsOf } from "../../runner/jobs.js";
import { InputError } from "../../scorer/errors.js";
import { write } from "../../scorer/stdout.js";
import { type PlanOptions, readPlan } from "../plan.js";

export async function run(options: PlanOptions & { batch?: boolean }): Promise<void> {
  if (options.batch && options.model?.length !== 1)
    throw new InputError("a batch is for one model", "give --model with one name");
  const { scorer, plan, settings } = await readPlan(options);
  for (const slot of slotsOf(options.batch ? plan : { ...plan, model: "", samples: 1 })) {
    await write(
      `${JSON.stringify(options.batch ? batchRequest(jobOf(scorer, slot), settings) : scorer.question(slot.entry, slot.record.condition, slot.record))}\n`,
    );
  }
}
