// Every second try is decided here. A failure is the model's only on positive evidence; a doubtful one is an error.
import type { Conversation } from "../../scorer/core/index.js";
import { isCutOff } from "../../scorer/records/index.js";
import type { Fault } from "../apis/api.js";
import type { Stop } from "../halt.js";
import { DEFAULT_MAX_TOKENS } from "../plan/settings.js";
import type { AskedReply, PaidTurn } from "../store/progress.js";
import { type Attempt, budgetStop, type Client, type Form, LEAST_CAP, type Order } from "./client.js";
import { signOfLife, TYPED_CALL, typesIn } from "./controls.js";
import { Patience } from "./patience.js";

/** `context`: the conversation and a reply do not fit. */
export type NoReply = { reply?: AskedReply } & (
  | { kind: "passing" | "crowded" | "context" | "rejected"; error: string }
  | { kind: "stopped"; error?: undefined }
);

/** `ifCutOff`: the output cap was lowered for want of money, so a reply that it cuts off stops the run. */
type Result = { kind: "answer"; reply: AskedReply; ifCutOff?: Stop } | NoReply;

/** For a reply that the default cap cut off. */
const LARGER_CAP = 65_536;
/** A reply that is cut off sooner than this, and short of the user's cap, was not given room. */
const FAIR_ROOM = 2048;
/** A blank is the model's after this many in a row, with a control question answered after each of the last two. */
const BLANKS = 5;
const BLANK_WAIT_MS = 200;
const MOST_CHANGES = 8;
const MOST_CONTINUATIONS = 16;
const UNSURE_OF_TYPES =
  "Every argument arrived as a string, and a dictated call did not show whether the server's parser is the cause. If this lasts, use --mode text.";

/** Where the user set no cap, a reply that ours cut off is asked for once more. */
export async function askTurn(client: Client, order: Order): Promise<PaidTurn | NoReply> {
  const { progress } = order;
  const { max_tokens: usersCap } = client.options.settings;
  const first = progress.cutOff;
  const result = await new Tries(client, order, first).run();
  const hasNoMoreRoom = first && result.kind === "context";
  const answer: Result = hasNoMoreRoom ? { kind: "answer", reply: first } : result;
  if (answer.kind !== "answer") return answer;

  const { reply, ifCutOff } = answer;
  if (isCutOff(reply)) {
    if (ifCutOff) return { ...stop(client, ifCutOff), reply };
    if (!first && usersCap === undefined) {
      progress.note({ event: "cut_off", bill: progress.bill, cut_off: reply });
      return askTurn(client, order);
    }
    const written = reply.usage?.output_tokens || reply.asked.cap;
    if (written < Math.min(FAIR_ROOM, 0.9 * (usersCap ?? DEFAULT_MAX_TOKENS)))
      return { kind: "context", error: `The reply was cut off after only ${written} tokens.`, reply };
  }
  const doubt = await doubtTypes(client, order, reply);
  if (doubt) return { ...doubt, reply };
  return { ...reply, ...progress.bill, cut_off: hasNoMoreRoom ? undefined : first };
}

/** Some servers make every argument a string. Quotes are the model's once any other type has come through. */
async function doubtTypes(client: Client, order: Order, reply: AskedReply): Promise<NoReply | undefined> {
  const types = client.keepsTypes ? "kept" : typesIn(reply, order.conversation.tools);
  client.keepsTypes ||= types === "kept";
  if (types !== "quoted") return undefined;
  const control = await new Tries(client, controlOf(order, TYPED_CALL)).run();
  if (control.kind !== "answer")
    return control.kind === "context" ? { kind: "passing", error: control.error } : control;
  const dictated = typesIn(control.reply, TYPED_CALL.tools);
  client.keepsTypes ||= dictated === "kept";
  if (client.keepsTypes) return undefined;
  if (!dictated) return { kind: "passing", error: UNSURE_OF_TYPES };
  const reason = "every argument arrives as a string, even in a call that was dictated to the model";
  return stop(client, { reason, fix: "mend the server's tool-call parser, or use --mode text", isUsage: true });
}

function controlOf(order: Order, conversation: Conversation): Order {
  return { ...order, item: `${order.item} control`, conversation };
}

function stop(client: Client, reason: Stop): NoReply {
  client.context.halt.stop(reason);
  return { kind: "stopped" };
}

/** The tries of one request. Each method that takes a fault gives a result, or nothing for another try. */
class Tries {
  /** A change is only this request's until it has brought an answer: the refusal may have been about something else. */
  private readonly form: Form;
  private readonly patience: Patience;
  private blanks = 0;
  private unaffordable: Stop | undefined;

  /** `cutOff` is the reply that this request is to better, with a larger cap. */
  constructor(
    private readonly client: Client,
    private readonly order: Order,
    private readonly cutOff?: AskedReply,
  ) {
    const { usualCap, options, context } = client;
    this.patience = new Patience(options.retries, options.throttle, context.halt);
    this.form = cutOff
      ? { changes: [], cap: LARGER_CAP, least: Math.ceil(cutOff.asked.cap * 1.1), isLong: true }
      : { changes: [], cap: usualCap, least: Math.min(usualCap, LEAST_CAP) };
  }

  async run(): Promise<Result> {
    while (true) {
      const attempt = await this.client.attempt(this.order, this.form);
      const result: Result | undefined = attempt ? await this.after(attempt) : { kind: "stopped" };
      if (result) return result;
    }
  }

  private async after(attempt: Attempt): Promise<Result | undefined> {
    const { client, form, cutOff } = this;
    const { interpreted: fault, asked, seconds } = attempt;
    if (fault.kind === "answer") return this.answered({ ...fault.reply, asked, seconds });
    const { error } = fault;
    if (fault.kind !== "blank") this.blanks = 0;
    switch (fault.kind) {
      case "blank":
        return this.afterBlank({ ...fault.reply, asked, seconds }, error);
      case "unfinished":
        form.continuing = fault.continuing;
        return fault.continuing.count > MOST_CONTINUATIONS ? { kind: "passing", error } : undefined;
      case "fatal":
        return stop(client, fatalStop(fault, error));
      case "dialect":
        return form.changes.push({ dialect: fault.change, error }) > MOST_CHANGES
          ? { kind: "rejected", error }
          : undefined;
      case "other_api": {
        const api = client.options.apis?.[fault.api];
        if (!api) return stop(client, { reason: error, isUsage: true });
        return form.changes.push({ api, error }) > MOST_CHANGES ? { kind: "rejected", error } : undefined;
      }
      case "unaffordable":
        this.unaffordable = { reason: error };
        return this.lowerCap(asked.cap, error, fault.room) || form.cap < form.least
          ? stop(client, this.unaffordable)
          : undefined;
      case "cap":
        // Later on, it is the conversation that has grown, and no other setting could finish it.
        if (client.options.settings.max_tokens !== undefined && this.order.progress.turns.length === 0)
          return { kind: "rejected", error };
        return this.lowerCap(asked.cap, error, fault.room);
      case "context":
      case "rejected":
        if (fault.kind === "context" && fault.isShared && !attempt.wasAlone)
          return this.wait({ kind: "crowded" }, error);
        // Only the cap has changed since the request was answered.
        return cutOff ? this.lowerCap(asked.cap, error) : { kind: fault.kind, error };
      default: {
        // Each try of a long reply may be billed in full.
        if (cutOff && attempt.isTimedOut) return { kind: "passing", error };
        if (cutOff && attempt.isTooMuchAlone && form.cap / 2 >= form.least) form.cap = Math.floor(form.cap / 2);
        const result = await this.wait(fault, error);
        return result && fault.kind === "passing" && fault.isOverflow && !cutOff ? { kind: "context", error } : result;
      }
    }
  }

  private answered(reply: AskedReply): Result {
    const { client, form } = this;
    const isUsualCap = !this.cutOff && !this.unaffordable && client.options.settings.max_tokens === undefined;
    client.adopt(form.changes, isUsualCap ? form.cap : undefined);
    const ifCutOff = reply.asked.cap < form.cap ? budgetStop(client.context.budget) : this.unaffordable;
    return { kind: "answer", reply, ifCutOff };
  }

  /** Blanks come in outages, so only an answer from after this one shows that the endpoint is up. */
  private async afterBlank(reply: AskedReply, error: string): Promise<Result | undefined> {
    const { client, order, form } = this;
    // A model that says nothing still comes to an end. A server that broke half way reports none.
    if (reply.finish_reason || reply.usage?.output_tokens === 0) {
      if (++this.blanks < BLANKS - 1) return void (await client.context.halt.sleep(BLANK_WAIT_MS * this.blanks));
      const control = await client.attempt(controlOf(order, signOfLife(order.conversation, reply)), {
        ...form,
        continuing: undefined,
      });
      if (control?.interpreted.kind === "answer") return this.blanks < BLANKS ? undefined : this.answered(reply);
    }
    // The next blank is followed by a control at once, and two must again be answered.
    this.blanks = Math.min(this.blanks, BLANKS - 2);
    const result = await this.wait({ kind: "passing" }, error);
    return result && { ...result, reply };
  }

  private lowerCap(refused: number, error: string, room?: number): NoReply | undefined {
    const { form, cutOff } = this;
    form.cap = Math.floor(room !== undefined && room < refused ? room : refused / 2);
    // Where the endpoint states the room, even a little is worth a try.
    return form.cap < (cutOff || room === undefined ? form.least : 1) ? { kind: "context", error } : undefined;
  }

  private async wait(fault: Parameters<Patience["waitsFor"]>[0], error: string): Promise<NoReply | undefined> {
    return (await this.patience.waitsFor(fault)) ? undefined : { kind: fault.kind, error };
  }
}

function fatalStop({ status, fix }: Extract<Fault, { kind: "fatal" }>, reason: string): Stop {
  const isQuota = status === 402 || status === 429;
  return isQuota
    ? { reason }
    : { reason, fix: fix ?? "check the key, the model's name and the address", isUsage: true };
}
