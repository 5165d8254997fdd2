// Sends one request for one model, within the throttle and the budget, in the form that its endpoint has turned out to want.
import { type Conversation, canonical, type JsonObject } from "../../scorer/core/index.js";
import type { Api, ApiName, Continuing, Dialect, Interpreted, Reply, Request } from "../apis/api.js";
import { addBills, type Bill, billOf, costOf, mayBeBilled, mostInputTokens, type Prices } from "../cost/bill.js";
import type { Budget } from "../cost/budget.js";
import type { Stop } from "../halt.js";
import type { RunContext } from "../model.js";
import { DEFAULT_MAX_TOKENS, requestOf, type Settings } from "../plan/settings.js";
import type { AskedReply, Progress } from "../store/progress.js";
import type { Redactor } from "./redact.js";
import type { Throttle, Welcome } from "./throttle.js";
import type { Delivery } from "./transport.js";

/** A request, ready to go. */
export interface Letter {
  item: string;
  api: Api;
  request: Request;
  path: string;
  body: JsonObject;
  /** How many times the usual timeout it gets. */
  stretch: number;
}

export interface ClientOptions {
  model: string;
  api: Api;
  /** The APIs that a model may be followed to. */
  apis?: Record<ApiName, Api>;
  /** What the endpoint is already known to need. */
  dialect?: Dialect;
  settings: Settings;
  retries: number;
  prices?: Prices;
  throttle: Throttle;
  redact: Redactor;
  send(letter: Letter): Promise<Delivery>;
}

export interface Order {
  item: string;
  conversation: Conversation;
  /** Takes the bills. */
  progress: Progress;
}

/** How a model's endpoint has turned out to want its requests. */
interface Manner {
  api: Api;
  dialect: Dialect;
}

/** How one request is to be sent on its next try. */
export interface Form {
  changes: Change[];
  cap: number;
  /** The budget may lower the cap as far as this. */
  least: number;
  /** Its cap is larger than usual, and so is the time that it may take. */
  isLong?: boolean;
  continuing?: Continuing;
}

export interface Attempt {
  interpreted: Interpreted;
  asked: AskedReply["asked"];
  seconds: number;
  isTimedOut?: boolean;
  /** No other request was in flight at any time while this one was. */
  wasAlone: boolean;
  /** The endpoint would not reserve its cost, though nothing else was in flight. */
  isTooMuchAlone: boolean;
}

/** Room for one call. A cap is never lowered below it. */
export const LEAST_CAP = 256;

export class Client {
  private manner: Manner;
  usualCap: number;
  /** The endpoint has shown that it does not make every argument a string. */
  keepsTypes = false;

  constructor(
    readonly options: ClientOptions,
    readonly context: RunContext,
  ) {
    this.manner = changed(
      { api: options.api, dialect: options.dialect ?? {} },
      { dialect: { refused: [...context.refused, ...(options.api.lacks ?? [])] } },
    );
    this.usualCap = options.settings.max_tokens ?? DEFAULT_MAX_TOKENS;
  }

  /** Undefined if the run stops first. */
  async attempt(
    { item, conversation, progress }: Order,
    { changes, cap, least, isLong, continuing }: Form,
  ): Promise<Attempt | undefined> {
    const { model, settings, prices, throttle, redact, send } = this.options;
    const { budget, halt } = this.context;
    if (halt.stopped) return undefined;
    const leave = await throttle.enter();
    const { api, dialect } = changes.reduce(changed, this.manner);
    const write = (max_tokens: number): Letter => {
      const request = { ...requestOf(model, conversation, { ...settings, max_tokens }, dialect), continuing };
      const stretch = isLong ? Math.max(1, max_tokens / DEFAULT_MAX_TOKENS) : 1;
      return { item, api, request, stretch, ...api.encode(request) };
    };
    const wanted = write(cap);
    // What has been written so far may be billed again, as input.
    const input_tokens = mostInputTokens(wanted.body) + cap * (continuing?.count ?? 0);
    // These APIs take their thinking budget from the cap, so a lower cap would change the reply.
    const isCapFixed = settings.reasoning_effort !== undefined && ["anthropic", "gemini"].includes(api.name);
    const reservation = halt.stopped
      ? undefined
      : await budget.reserve({ input_tokens, output_tokens: cap }, isCapFixed ? cap : Math.min(cap, least), prices);
    if (!reservation || halt.stopped) {
      halt.stop(budgetStop(budget));
      reservation?.settle(0);
      leave("unknown");
      return undefined;
    }

    const letter = reservation.cap < cap ? write(reservation.cap) : wanted;
    const most = { input_tokens, output_tokens: reservation.cap };
    const earlier = progress.bill;
    progress.note({ event: "owed", bill: addBills(earlier, { unreported: most }) });
    const sentAt = performance.now();
    const delivery = await send(letter);
    const seconds = Math.round(performance.now() - sentAt) / 1000;
    const interpreted = api.interpret(redact.exchange(delivery), letter.request);
    if (interpreted.kind !== "answer") interpreted.error = redact.text(interpreted.error);
    const usage = interpreted.kind === "answer" ? interpreted.reply.usage : interpreted.usage;
    const isBilled = usage || interpreted.kind === "answer" || mayBeBilled(delivery);
    const bill: Bill = isBilled
      ? billOf(usage, most, prices, interpreted.kind === "answer" && isWritten(interpreted.reply))
      : {};
    // An answer is about to be saved with its bill, and nothing may fail before that.
    progress[interpreted.kind === "answer" ? "apply" : "note"]({ event: "owed", bill: addBills(earlier, bill) });
    reservation.settle(costOf(bill, prices));
    const welcome = welcomeOf(interpreted, delivery);
    const isTooMuchAlone = welcome === "too_many" && throttle.inFlight === 1;
    const wasAlone = leave(welcome);
    const counts = { input: usage?.input_tokens ?? undefined, cached: usage?.cached_tokens ?? undefined };
    const asked = { api: api.name, dialect, cap: reservation.cap, ...counts };
    return { interpreted, asked, seconds, isTimedOut: delivery.isTimedOut, wasAlone, isTooMuchAlone };
  }

  /** Keeps to the changes, and to the lower cap, that have brought an answer. */
  adopt(changes: Change[], cap: number | undefined): void {
    const { model } = this.options;
    const { announce } = this.context;
    // What was refused under another API says nothing of this one.
    const lastMove = changes.findLastIndex(({ api }) => api);
    for (const change of changes.slice(Math.max(0, lastMove))) {
      const manner = changed(this.manner, change);
      if (manner.api === this.manner.api && canonical(manner.dialect) === canonical(this.manner.dialect)) continue;
      this.manner = manner;
      announce(`${model}: ${describe(change)} from here on. ${change.error}`);
    }
    // Rounded down, so that somewhat longer prompts fit too. One very long prompt sets no cap for the rest.
    if (cap === undefined || cap >= this.usualCap || cap < 2 * LEAST_CAP) return;
    this.usualCap = 2 ** Math.floor(Math.log2(cap));
    announce(`${model}: the default output cap is too large for this endpoint, and is ${this.usualCap} from here on.`);
  }
}

export type Change = Partial<Manner> & { error: string };

function changed({ api, dialect }: Manner, change: Partial<Manner>): Manner {
  if (change.api) return { api: change.api, dialect: change.api === api ? dialect : {} };
  const refused = [...new Set([...(dialect.refused ?? []), ...(change.dialect?.refused ?? [])])].sort();
  return { api, dialect: { ...dialect, ...change.dialect, ...(refused.length > 0 && { refused }) } };
}

function describe({ api, dialect }: Change): string {
  if (api) return `asking through the ${api.name} API`;
  if (dialect?.refused?.length) return `leaving out ${dialect.refused.join(" and ")}`;
  return dialect?.tokenField ? `sending ${dialect.tokenField}` : `asking with ${JSON.stringify(dialect)}`;
}

function isWritten({ reply, tool_calls, reasoning }: Reply): boolean {
  return Boolean(reply || tool_calls || reasoning);
}

function welcomeOf(interpreted: Interpreted, delivery: Delivery): Welcome {
  if (interpreted.kind === "context" && interpreted.isShared) return "too_many";
  if (interpreted.kind !== "crowded") return interpreted.kind === "answer" ? "accepted" : "unknown";
  return "status" in delivery && [402, 403].includes(delivery.status) ? "too_many" : "too_fast";
}

export function budgetStop({ limit }: Budget): Stop {
  return {
    reason: `what is left of the --max-cost of $${limit} cannot pay for another request`,
    fix: "raise --max-cost, and the run resumes",
  };
}
