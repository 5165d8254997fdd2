// The options of `run`, as what each model is asked and where.
import type { Api } from "../runner/apis/api.js";
import { APIS } from "../runner/apis/index.js";
import type { Prices } from "../runner/cost/bill.js";
import { labelOf, type Model } from "../runner/model.js";
import { modeOf, suitesOf } from "../runner/plan/jobs.js";
import { endpointAnswerer } from "../runner/request/answerer.js";
import {
  dialectAt,
  type Endpoint,
  endpointAt,
  kaggleEndpoint,
  missingKey,
  sender,
} from "../runner/request/endpoint.js";
import { redactor, secretsIn } from "../runner/request/redact.js";
import { Throttle } from "../runner/request/throttle.js";
import { InputError, type Place } from "../scorer/core/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { type PlanOptions, planOf, settingsOf } from "./plan.js";
import type { Format } from "./print.js";

export interface RunOptions extends PlanOptions, Format {
  config?: string;
  agent?: string;
  system?: string;
  tools?: string;
  baseUrl?: string;
  keyEnv?: string;
  kaggle?: string;
  out?: string;
  concurrency: number;
  retries: number;
  timeout: number;
  inputPrice?: number;
  cachedPrice?: number;
  outputPrice?: number;
  maxCost?: number;
  dryRun?: boolean;
}

export type ModelOptions = Omit<RunOptions, "model"> & {
  model: string;
  /** Of its entry in a config. */
  place?: Place;
};

export interface Config {
  /** For the whole command. */
  options: RunOptions;
  models: ModelOptions[];
}

export async function modelsOf(scorer: Scorer, { options, models }: Config): Promise<Model[]> {
  if (options.agent !== undefined) return [(await import("./agent.js")).agentOf(scorer, options.agent, models)];
  // The models of `--model a,b` are on one server, and share its concurrency.
  const shared = options.config ? undefined : new Throttle(options.concurrency);
  const made = await Promise.all(
    models.map((model) => modelOf(scorer, model, shared ?? new Throttle(model.concurrency))),
  );
  // By their plans, since the default mode depends on the suite.
  const ids = made.map(({ plan }) =>
    JSON.stringify([plan.model, plan.name, suitesOf(plan.entries).map((suite) => modeOf(plan, suite)), !plan.strict]),
  );
  const twice = models.find((_, at) => ids.indexOf(ids[at] as string) < at);
  if (twice) throw new InputError(`${twice.model} is listed twice`, "give each entry a name", twice.place);
  return made;
}

async function modelOf(scorer: Scorer, options: ModelOptions, throttle: Throttle): Promise<Model> {
  const { model, extra, retries } = options;
  const api = APIS[options.api ?? "chat"];
  const address = addressOf(api, options);
  const redact = redactor([address?.key ?? "", ...secretsIn(address?.url.href, extra)]);
  const hideExtra = redactor(secretsIn(undefined, extra)).text;
  // A placeholder key such as "none" is not hidden in the settings, where it may be an ordinary value.
  const hide = (text: string): string => hideExtra((address?.key?.length ?? 0) < 16 ? text : redact.text(text));
  const settings = settingsOf(options, model);
  const plan = planOf(scorer, options, model);
  if ((options.system ?? options.tools) !== undefined)
    plan.setup = await (await import("./setup.js")).readSetup(options, plan.entries);
  const prices = pricesOf(options, labelOf(options));
  return {
    plan,
    settings: JSON.parse(JSON.stringify(settings), (_, value) => (typeof value === "string" ? hide(value) : value)),
    endpoint: address?.id,
    prices,
    hide,
    answerer(context) {
      // Only a dry run has no address, and it asks nothing.
      const endpoint = address as Endpoint;
      const lack = missingKey(api, endpoint, options.keyEnv);
      if (lack) context.halt.stop({ reason: lack, fix: "export the key under that name", isUsage: true });
      const [dialect, send] = [dialectAt(endpoint), sender(endpoint, options.timeout * 1000)];
      const client = { model, api, apis: APIS, dialect, settings, retries, prices, throttle, redact, send };
      return endpointAnswerer(client, context);
    },
  };
}

function pricesOf(
  { inputPrice: input, cachedPrice: cached, outputPrice: output, maxCost, dryRun }: ModelOptions,
  label: string,
): Prices | undefined {
  if (input !== undefined && output !== undefined) return { input, cached, output };
  const fix = "give both --input-price and --output-price, in dollars a million tokens; 0 for a free model";
  if ((input ?? output ?? cached) !== undefined) throw new InputError(`a price is missing for ${label}`, fix);
  if (maxCost !== undefined && !dryRun)
    throw new InputError(`the cost is unknown for ${label} until it is spent, so --max-cost cannot be kept`, fix);
  return undefined;
}

function addressOf(
  api: Api,
  { baseUrl, keyEnv, kaggle, config, dryRun, ...options }: ModelOptions,
): Endpoint | undefined {
  if (kaggle !== undefined) return dryRun ? undefined : kaggleEndpoint(api, kaggle);
  if (baseUrl !== undefined || options.api || config) return endpointAt(api, { baseUrl, keyEnv, isTyped: !config });
  if (dryRun) return undefined;
  throw new InputError(
    "a run needs an endpoint",
    "add --base-url URL, --api NAME for a provider's own address, or --kaggle for Kaggle's model proxy",
  );
}
