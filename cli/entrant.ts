// The options of `run`, as what each model is asked and where.
import type { Api } from "../runner/apis/api.js";
import { APIS } from "../runner/apis/index.js";
import type { Prices } from "../runner/bill.js";
import { type Endpoint, endpointAt, kaggleEndpoint } from "../runner/endpoint.js";
import type { Contender } from "../runner/history.js";
import { type Redactor, redactor, secretsIn } from "../runner/redact.js";
import type { Settings } from "../runner/request.js";
import { InputError } from "../scorer/core/errors.js";
import type { Scorer } from "../scorer/scorer.js";
import { type PlanOptions, planOf, settingsOf } from "./plan.js";
import type { Format } from "./print.js";

export interface RunOptions extends PlanOptions, Format {
  config?: string;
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
  outputPrice?: number;
  maxCost?: number;
  dryRun?: boolean;
}

export type ModelOptions = Omit<RunOptions, "model"> & { model: string };

export interface Entrant extends Contender {
  options: ModelOptions;
  /** As messages call it. */
  label: string;
  api: Api;
  /** Absent in a dry run that names none. */
  address: Endpoint | undefined;
  /** As they are sent, keys and all. */
  sentSettings: Settings;
  redact: Redactor;
}

export async function entrantOf(scorer: Scorer, options: ModelOptions): Promise<Entrant> {
  const { model, name, extra } = options;
  const label = name ? `${model} (${name})` : model;
  const api = APIS[options.api ?? "chat"];
  const address = addressOf(api, options);
  const redact = redactor([address?.key ?? "", ...secretsIn(address?.url.href, extra)]);
  // A placeholder key such as "none" is not hidden in the settings, where it may be an ordinary value.
  const hide = redactor(secretsIn(undefined, extra)).text;
  const hideAll = (text: string): string => hide((address?.key?.length ?? 0) < 16 ? text : redact.text(text));
  const sentSettings = settingsOf(options);
  const hidden = JSON.parse(JSON.stringify(sentSettings), (_, value) =>
    typeof value === "string" ? hideAll(value) : value,
  );
  const plan = planOf(scorer, options, model);
  if ((options.system ?? options.tools) !== undefined)
    plan.setup = await (await import("./setup.js")).readSetup(options, plan.entries);
  return {
    options,
    label,
    api,
    address,
    endpoint: address?.id,
    plan,
    sentSettings,
    settings: hidden,
    prices: pricesOf(options, label),
    redact,
    hide: hideAll,
  };
}

function pricesOf(
  { inputPrice: input, outputPrice: output, maxCost, dryRun }: ModelOptions,
  label: string,
): Prices | undefined {
  if (input !== undefined && output !== undefined) return { input, output };
  const fix = "give both --input-price and --output-price, in dollars a million tokens; 0 for a free model";
  if (input !== output) throw new InputError(`only one price is given for ${label}`, fix);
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
