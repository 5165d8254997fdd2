import type { Fault } from "./apis/api.js";
import type { Halt } from "./halt.js";
import type { Throttle } from "./throttle.js";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 60_000;
/** A rate limit that names no wait may end in a moment or in a minute, so its waits start shorter and go on longer. */
const FIRST_GUESS_MS = 100;
const EXTRA_GUESSES = 6;

/** How long one request goes on trying. */
export class Patience {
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
