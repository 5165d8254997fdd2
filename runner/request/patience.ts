import type { Halt } from "../halt.js";
import type { Throttle } from "./throttle.js";

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 60_000;
/** A rate limit that names no wait may end in a moment or in a minute, so its waits start shorter and go on longer. */
const FIRST_GUESS_MS = 100;
const EXTRA_GUESSES = 6;

/** The waits between one request's tries. */
export class Patience {
  private readonly faults = { passing: 0, crowded: 0 };
  private acceptedBefore: number;

  constructor(
    private readonly retries: number,
    private readonly throttle: Throttle,
    private readonly halt: Halt,
  ) {
    this.acceptedBefore = throttle.accepted;
  }

  /** False, at once, if the tries are used up. */
  async waitsFor({ kind, waitMs }: { kind: "passing" | "crowded"; waitMs?: number }): Promise<boolean> {
    const { retries, throttle, halt } = this;
    // While other requests get in, a refusal is only a queue.
    if (throttle.accepted > this.acceptedBefore) this.faults.crowded = 0;
    this.acceptedBefore = throttle.accepted;
    const isGuessing = kind === "crowded" && waitMs === undefined;
    const earlier = this.faults[kind]++;
    if (earlier >= (isGuessing && retries > 0 ? retries + EXTRA_GUESSES : retries)) return false;
    const backoff = (isGuessing ? FIRST_GUESS_MS : FIRST_WAIT_MS) * 2 ** earlier * (0.75 + Math.random() / 2);
    await halt.sleep(Math.min(waitMs ?? backoff, LONGEST_WAIT_MS));
    return true;
  }
}
