// Gets one reply from one model: waits for room, sends, and tries again after the faults that may pass.

import type { Conversation } from "../scorer/core/conversation.js";
import { canonical, type JsonObject } from "../scorer/core/json.js";
import type { Api, ApiName, Dialect, Outcome, Request } from "./apis/api.js";
import { addBills, type Bill, billOf, costOf, mayBeBilled, mostInputTokens, type Prices } from "./bill.js";
import type { Budget } from "./budget.js";
import type { Halt, Stop } from "./halt.js";
import { Patience } from "./patience.js";
import type { Answer, Progress } from "./progress.js";
import type { Redactor } from "./redact.js";
import { DEFAULT_MAX_TOKENS, requestOf, type Settings } from "./request.js";
import type { Throttle, Welcome } from "./throttle.js";
import type { Delivery } from "./transport.js";

/** A request, ready to go. */
export interface Letter {
  item: string;
  api: Api;
  request: Request;
  path: string;
  body: JsonObject;
}

export interface RequesterOptions {
  model: string;
  api: Api;
  /** The APIs that a model may be followed to. */
  apis?: Record<ApiName, Api>;
  /** What the endpoint is already known to need. */
  dialect?: Dialect;
  settings: Settings;
  retries: number;
  prices?: Prices;
  budget: Budget;
  throttle: Throttle;
  halt: Halt;
  redact: Redactor;
  send(letter: Letter): Promise<Delivery>;
  announce(message: string): void;
}

export interface Order {
  item: string;
  conversation: Conversation;
  /** Takes the bills. */
  progress: Progress;
  /** In place of the usual output cap. It is lowered to what the endpoint takes, as far as `least`. */
  cap?: { most: number; least: number };
  blankTries: number;
}

/** How a model's endpoint has turned out to want its requests. */
interface Manner {
  api: Api;
  dialect: Dialect;
}

export type Result =
  | { kind: "answer"; reply: Answer; isCapLoweredByBudget: boolean }
  | { kind: "blank"; reply: Answer; error: string }
  | { kind: "passing" | "crowded" | "cap" | "context" | "rejected"; error: string }
  | { kind: "stopped"; error?: undefined };

interface Attempt {
  outcome: Outcome;
  asked: Answer["asked"];
  /** The endpoint would not reserve its cost, though nothing else was in flight. */
  isTooMuchAlone: boolean;
}

const MOST_CHANGES = 8;
/** Room for one call. A cap is never lowered below it. */
const LEAST_CAP = 256;

export class Requester {
  private manner: Manner;
  private usualCap: number;

  constructor(readonly options: RequesterOptions) {
    this.manner = changed(
      { api: options.api, dialect: options.dialect ?? {} },
      { dialect: { refused: options.api.lacks } },
    );
    this.usualCap = options.settings.max_tokens ?? DEFAULT_MAX_TOKENS;
  }

  async request(order: Order): Promise<Result> {
    const { halt, settings, apis } = this.options;
    const patience = new Patience(this.options, order.blankTries);
    const isUsersCap = settings.max_tokens !== undefined;
    let cap = order.cap?.most ?? this.usualCap;
    const least = order.cap?.least ?? Math.min(cap, LEAST_CAP);
    // A change is only this request's until it has brought an answer: the refusal may have been about something else.
    const changes: Change[] = [];
    while (true) {
      const attempt = await this.attempt(order, changes, cap, least);
      if (!attempt) return { kind: "stopped" };
      const { outcome, asked } = attempt;
      if (outcome.kind === "answer") {
        this.adopt(changes, order.cap || isUsersCap ? undefined : cap);
        return { kind: "answer", reply: { ...outcome.reply, asked }, isCapLoweredByBudget: asked.cap < cap };
      }
      const { error } = outcome;
      switch (outcome.kind) {
        case "fatal":
          halt.stop(fatalStop(outcome.status, error));
          return { kind: "stopped" };
        case "dialect":
        case "other_api": {
          const change = outcome.kind === "dialect" ? { dialect: outcome.change } : { api: apis?.[outcome.api] };
          if (!(change.dialect || change.api) || changes.push({ ...change, error }) > MOST_CHANGES)
            return { kind: "rejected", error };
          break;
        }
        case "cap":
          // It fitted the earlier turns, so it is the conversation that has grown, and no other setting could finish it.
          if (isUsersCap && order.progress.turns.length === 0) return { kind: "rejected", error };
          cap = Math.floor(outcome.room !== undefined && outcome.room < asked.cap ? outcome.room : asked.cap / 2);
          // Where the endpoint states the room, even a little is worth a try.
          if (cap < (order.cap || outcome.room === undefined ? least : 1)) return { kind: "cap", error };
          break;
        case "blank":
          if (await patience.waitsFor(outcome)) break;
          return { kind: "blank", reply: { ...outcome.reply, asked }, error };
        default:
          if (attempt.isTooMuchAlone && order.cap && cap / 2 >= least) cap = Math.floor(cap / 2);
          if (!(await patience.waitsFor(outcome))) return { kind: outcome.kind, error };
      }
    }
  }

  /** One request, within the throttle and the budget. Undefined if the run stops first. */
  private async attempt(
    { item, conversation, progress }: Order,
    changes: Change[],
    cap: number,
    least: number,
  ): Promise<Attempt | undefined> {
    const { model, settings, prices, budget, throttle, halt, redact, send } = this.options;
    if (halt.stopped) return undefined;
    const leave = await throttle.enter();
    const { api, dialect } = changes.reduce(changed, this.manner);
    const write = (max_tokens: number): Letter => {
      const request = requestOf(model, conversation, { ...settings, max_tokens }, dialect);
      return { item, api, request, ...api.encode(request) };
    };
    const wanted = write(cap);
    const input_tokens = mostInputTokens(wanted.body);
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
    const delivery = await send(letter);
    const outcome = api.interpret(redact.exchange(delivery), letter.request);
    if (outcome.kind !== "answer") outcome.error = redact.text(outcome.error);
    const usage = "reply" in outcome ? outcome.reply.usage : outcome.usage;
    const isBilled = usage || outcome.kind === "answer" || mayBeBilled(delivery);
    const bill: Bill = isBilled ? billOf(usage, most, prices) : {};
    // An answer is about to be saved with its bill, and nothing may fail before that.
    progress[outcome.kind === "answer" ? "apply" : "note"]({ event: "owed", bill: addBills(earlier, bill) });
    reservation.settle(costOf(bill, prices));
    const welcome = welcomeOf(outcome, delivery);
    const isTooMuchAlone = welcome === "too_many" && throttle.inFlight === 1;
    leave(welcome);
    return { outcome, isTooMuchAlone, asked: { api: api.name, dialect, cap: reservation.cap } };
  }

  private adopt(changes: Change[], cap: number | undefined): void {
    const { model, announce } = this.options;
    // What was refused under another API says nothing of this one.
    for (const change of changes.slice(
      Math.max(
        0,
        changes.findLastIndex(({ api }) => api),
      ),
    )) {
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

type Change = Partial<Manner> & { error: string };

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

function welcomeOf({ kind }: Outcome, delivery: Delivery): Welcome {
  if (kind !== "crowded") return kind === "answer" ? "accepted" : "unknown";
  return "status" in delivery && [402, 403].includes(delivery.status) ? "too_many" : "too_fast";
}

function fatalStop(status: number, reason: string): Stop {
  const isQuota = status === 402 || status === 429;
  return isQuota ? { reason } : { reason, fix: "check the key, the model's name and the address", isUsage: true };
}

export function budgetStop({ limit }: Budget): Stop {
  return {
    reason: `what is left of the --max-cost of $${limit} cannot pay for another request`,
    fix: "raise --max-cost, and the run resumes",
  };
}
