import { dollars } from "../../report/format.js";
import { scoreTables } from "../../report/score-tables.js";
import { Asker, type Job } from "../../runner/ask.js";
import { Budget, type Prices, withCost } from "../../runner/cost.js";
import { connect, type Endpoint, kaggleEndpoint, openAiEndpoint } from "../../runner/endpoint.js";
import { History } from "../../runner/history.js";
import { jobOf } from "../../runner/jobs.js";
import { requestBody } from "../../runner/request.js";
import { readEarlier, Store } from "../../runner/store.js";
import { InputError } from "../../scorer/errors.js";
import { dryRun } from "../dry-run.js";
import { stopOnInterrupt } from "../interrupt.js";
import { type PlanOptions, readPlan } from "../plan.js";
import { type Format, notify, print } from "../print.js";
import { Progress } from "../progress.js";

interface Options extends PlanOptions, Format {
  baseUrl?: string;
  kaggle?: string;
  out?: string;
  concurrency: number;
  retries: number;
  timeout: number;
  inputPrice?: number;
  outputPrice?: number;
  maxCost?: number;
  dryRun?: boolean;
}

/** A wrong key, model or address is the user's input; a spent quota is not. */
const isUsageStatus = (status = 0): boolean => status >= 300 && status !== 402 && status !== 429;

export async function run(options: Options): Promise<void> {
  const { out, concurrency, retries } = options;
  const prices = pricesOf(options);
  const { scorer, plan, settings } = await readPlan(options);
  const history = new History(scorer, plan, settings);
  if (options.dryRun) {
    if (out) await readEarlier(out, (record) => history.addEarlier(record));
    return dryRun(scorer, history, settings, prices, options);
  }
  if (!out) throw new InputError("a run needs a file for its replies", "add --out FILE.jsonl");
  const endpoint = endpointOf(options);
  const post = connect(endpoint, options.timeout * 1000);

  function* jobs(): Generator<Job> {
    for (const slot of history.unanswered()) {
      const reason = budget.reasonToStop(asker.inFlight);
      if (reason) return asker.stop({ reason });
      yield jobOf(scorer, slot);
    }
  }
  const failed = new Set<string>();
  let answered = 0;
  let lastError: unknown;
  const asker: Asker = new Asker({
    jobs: jobs(),
    settings,
    concurrency,
    retries,
    key: endpoint.key,
    send: ({ record, question }, dialect) => post(requestBody(record.model, question, settings, dialect)),
    save(reply) {
      const generation = withCost(reply, prices);
      store.append(generation);
      history.ledger.add(scorer.score(generation));
      budget.add(generation);
      const question = `${generation.item} ${generation.condition} ${generation.sample} ${generation.model}`;
      failed[generation.error ? "add" : "delete"](question);
      answered += Number(!generation.error);
      lastError = generation.error ?? lastError;
      progress.show(answered, failed.size, budget.spent);
    },
  });
  const store = await Store.open(
    out,
    (record) => history.addEarlier(record),
    () => asker.stop({ reason: "the lock on the output file was lost" }),
  );
  const budget = new Budget(history.cost, options.maxCost);
  const wanted = history.countUnanswered();
  const progress = new Progress(wanted);
  if (history.withoutSettings > 0)
    notify(
      `${history.withoutSettings} earlier answers do not record their settings, and are kept as part of this run.`,
    );
  notify(wanted > 0 ? `Asking ${wanted} questions.` : `Every question already has an answer in ${out}.`);

  const interrupt = stopOnInterrupt(asker, progress);
  progress.show(0, 0, budget.spent);
  await Promise.race([asker.run(), interrupt.abandoned]).finally(() => progress.clear());
  await store.close();

  if (answered < wanted) process.exitCode = interrupt.exitCode ?? (isUsageStatus(asker.stopped?.status) ? 2 : 1);
  const runs = history.runs.map(scorer.summarise);
  if (runs.length > 0) await print(options, { runs }, () => scoreTables(runs));
  if (budget.spent !== undefined) notify(`Cost so far: ${dollars(budget.spent)}`);
  if (failed.size > 0) notify(`${failed.size} questions ended in an error. The last: ${lastError}`);
  if (asker.stopped)
    notify(
      `Stopped: ${asker.stopped.reason}${isUsageStatus(asker.stopped.status) ? "\nFix: check the key, the model's name and the address" : ""}`,
    );
  if (answered < wanted) notify(`${wanted - answered} questions have no answer yet. Run the same command to resume.`);
}

function pricesOf({ inputPrice: input, outputPrice: output }: Options): Prices | undefined {
  if (input !== undefined && output !== undefined) return { input, output };
  if (input !== output) throw new InputError("only one price is given", "give both --input-price and --output-price");
  return undefined;
}

function endpointOf({ baseUrl, kaggle }: Options): Endpoint {
  if (kaggle !== undefined) return kaggleEndpoint(kaggle);
  if (baseUrl !== undefined) return openAiEndpoint(baseUrl);
  throw new InputError("a run needs an endpoint", "add --base-url URL, or --kaggle for Kaggle's model proxy");
}
