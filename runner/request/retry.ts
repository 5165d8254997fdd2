// Every second try is decided here: after a fault that may pass, in another form, or with another output cap.
import { isCutOff } from "../../scorer/records/records.js";
import type { Fault } from "../apis/api.js";
import type { Halt, Stop } from "../halt.js";
import type { AskedReply, PaidTurn } from "../store/progress.js";
import { budgetStop, type Change, type Client, LEAST_CAP, type Order } from "./client.js";
import type { Throttle } from "./throttle.js";

type Result =
  | { kind: "answer"; reply: AskedReply; isCapLoweredByBudget: boolean }
  | { kind: "blank"; reply: AskedReply; error: string }
  | { kind: "passing" | "crowded" | "cap" | "context" | "rejected"; error: string }
  | { kind: "stopped"; error?: undefined };

export type NoReply = Exclude<Result, { kind: "answer" }> & { reply?: AskedReply };

/** For a reply that the default cap cut off. */
const LARGER_CAP = 65_536;
const BLANK_TRIES = 3;
const MOST_CHANGES = 8;
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 60_000;
/** A rate limit that names no wait may end in a moment or in a minute, so its waits start shorter and go on longer. */
const FIRST_GUESS_MS = 100;
const EXTRA_GUESSES = 6;

/** Where the user set no cap, a reply that ours cut off is asked for once more. */
export async function askTurn(
  client: Client,
  order: Order,
  trustsBlanks: boolean,
  isRetried: boolean,
): Promise<PaidTurn | NoReply> {
  const { halt, budget } = client.context;
  const { progress } = order;
  const first = progress.cutOff;
  const cap = first && { most: LARGER_CAP, least: Math.ceil(first.asked.cap * 1.1) };
  const result = await request(client, order, isRetried ? 1 : BLANK_TRIES, cap);
  const hasNoMoreRoom = ["cap", "context", "rejected"].includes(result.kind);
  if (first && hasNoMoreRoom) return { ...first, ...progress.bill };
  if (result.kind !== "answer" && !(result.kind === "blank" && trustsBlanks && hasEnded(result.reply))) return result;

  const { reply } = result;
  if (result.kind === "answer" && isCutOff(reply)) {
    if (result.isCapLoweredByBudget) {
      halt.stop(budgetStop(budget));
      return { kind: "stopped", reply };
    }
    if (!first && client.options.settings.max_tokens === undefined) {
      progress.note({ event: "cut_off", bill: progress.bill, cut_off: reply });
      return askTurn(client, order, trustsBlanks, isRetried);
    }
  }
  return { ...reply, ...progress.bill, cut_off: first };
}

/** A model that says nothing still comes to an end. A server that broke half way reports none. */
function hasEnded({ finish_reason, usage }: AskedReply): boolean {
  return Boolean(finish_reason) || usage?.output_tokens === 0;
}

async function request(
  client: Client,
  order: Order,
  blankTries: number,
  larger?: { most: number; least: number },
): Promise<Result> {
  const { settings, apis } = client.options;
  const { halt } = client.context;
  const patience = new Patience({ ...client.options, halt }, blankTries);
  const isUsersCap = settings.max_tokens !== undefined;
  let cap = larger?.most ?? client.usualCap;
  const least = larger?.least ?? Math.min(cap, LEAST_CAP);
  // A change is only this request's until it has brought an answer: the refusal may have been about something else.
  const changes: Change[] = [];
  while (true) {
    const attempt = await client.attempt(order, changes, cap, least);
    if (!attempt) return { kind: "stopped" };
    const { interpreted, asked } = attempt;
    if (interpreted.kind === "answer") {
      client.adopt(changes, larger || isUsersCap ? undefined : cap);
      return { kind: "answer", reply: { ...interpreted.reply, asked }, isCapLoweredByBudget: asked.cap < cap };
    }
    const { error } = interpreted;
    switch (interpreted.kind) {
      case "fatal":
        halt.stop(fatalStop(interpreted.status, error));
        return { kind: "stopped" };
      case "dialect":
      case "other_api": {
        const change =
          interpreted.kind === "dialect" ? { dialect: interpreted.change } : { api: apis?.[interpreted.api] };
        if (!(change.dialect || change.api) || changes.push({ ...change, error }) > MOST_CHANGES)
          return { kind: "rejected", error };
        break;
      }
      case "cap":
        // It fitted the earlier turns, so it is the conversation that has grown, and no other setting could finish it.
        if (isUsersCap && order.progress.turns.length === 0) return { kind: "rejected", error };
        cap = Math.floor(
          interpreted.room !== undefined && interpreted.room < asked.cap ? interpreted.room : asked.cap / 2,
        );
        // Where the endpoint states the room, even a little is worth a try.
        if (cap < (larger || interpreted.room === undefined ? least : 1)) return { kind: "cap", error };
        break;
      case "blank":
        if (await patience.waitsFor(interpreted)) break;
        return { kind: "blank", reply: { ...interpreted.reply, asked }, error };
      default:
        if (attempt.isTooMuchAlone && larger && cap / 2 >= least) cap = Math.floor(cap / 2);
        if (!(await patience.waitsFor(interpreted))) return { kind: interpreted.kind, error };
    }
  }
}

function fatalStop(status: number, reason: string): Stop {
  const isQuota = status === 402 || status === 429;
  return isQuota ? { reason } : { reason, fix: "check the key, the model's name and the address", isUsage: true };
}

/** How long one request goes on trying. */
class Patience {
  private readonly faults = { passing: 0, blank: 0, crowded: 0 };
  private acceptedBefore: number;

  constructor(
    private readonly options: { retries: number; throttle: Throttle; halt: Halt },
    private readonly blankTries: number,
  ) {
    this.acceptedBefore = options.throttle.accepted;
  }

  /** False, at once, if the fault is not worth another try. */
  async waitsFor(fault: Fault): Promise<boolean> {
    const { retries, throttle, halt } = this.options;
    const { kind } = fault;
    if (kind !== "passing" && kind !== "blank" && kind !== "crowded") return false;
    const asked = "waitMs" in fault ? fault.waitMs : undefined;
    // While other requests get in, a refusal is only a queue.
    if (throttle.accepted > this.acceptedBefore) this.faults.crowded = 0;
    this.acceptedBefore = throttle.accepted;
    const isGuessing = kind === "crowded" && asked === undefined;
    const waits = { passing: retries, blank: Math.min(retries, this.blankTries - 1), crowded: retries }[kind];
    const earlier = this.faults[kind]++;
    if (earlier >= (isGuessing && retries > 0 ? waits + EXTRA_GUESSES : waits)) return false;
    const backoff = (isGuessing ? FIRST_GUESS_MS : FIRST_WAIT_MS) * 2 ** earlier * (0.75 + Math.random() / 2);
    await halt.sleep(Math.min(asked ?? backoff, LONGEST_WAIT_MS));
    return true;
  }
}
