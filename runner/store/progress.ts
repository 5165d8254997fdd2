// What has been paid for on a question that has no record yet.
import type { ApiName, Dialect, Reply } from "../apis/api.js";
import { addBills, type Bill } from "../cost/bill.js";

/** A reply, and how it was asked for. */
export type AskedReply = Reply & {
  /** `input` and `cached` are the endpoint's counts for this request alone. */
  asked: { api: ApiName; dialect: Dialect; cap: number; input?: number; cached?: number };
  /** From sending the request to its response. */
  seconds?: number;
};

/** One reply that stands, with the bills of every request that it took. */
export type PaidTurn = AskedReply & Bill & { cut_off?: AskedReply };

export type Event =
  /** What the turn under way will have cost if nothing more is heard of it. */
  | { event: "owed"; bill: Bill }
  | { event: "cut_off"; bill: Bill; cut_off: AskedReply }
  | { event: "turn"; turn: PaidTurn }
  | { event: "done" };

export class Progress {
  turns: PaidTurn[] = [];
  /** Of the turn under way. */
  bill: Bill = {};
  /** The turn's first reply, if it was cut off and is to be asked again. */
  cutOff: AskedReply | undefined;

  constructor(private readonly keep: (event: Event) => void = () => {}) {}

  get total(): Bill {
    return this.turns.reduce<Bill>(addBills, this.bill);
  }

  get isEmpty(): boolean {
    return this.turns.length === 0 && !this.cutOff && !this.bill.usage && !this.bill.unreported;
  }

  note(event: Event): void {
    this.keep(event);
    this.apply(event);
  }

  apply(event: Event): void {
    if (event.event === "turn") this.turns.push(event.turn);
    if (event.event === "done") this.turns = [];
    if (event.event !== "owed") this.cutOff = event.event === "cut_off" ? event.cut_off : undefined;
    this.bill = event.event === "owed" || event.event === "cut_off" ? event.bill : {};
  }
}
