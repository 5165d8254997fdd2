import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

export interface Stop {
  reason: string;
  /** What the user must change, if running the same command again will not do. */
  fix?: string;
  /** The cause is a wrong key, model, address or option. */
  isUsage?: boolean;
}

/** Ends the asking of one model. Replies already on their way are paid for, so they are still awaited and saved. */
export class Halt {
  stopped: Stop | undefined;
  private readonly waits = new AbortController();

  constructor() {
    setMaxListeners(0, this.waits.signal);
  }

  /** Aborts on a stop. */
  get signal(): AbortSignal {
    return this.waits.signal;
  }

  stop(stop: Stop): void {
    this.stopped ??= stop;
    this.waits.abort();
  }

  /** Ends early on a stop. */
  async sleep(milliseconds: number): Promise<void> {
    await sleep(milliseconds, undefined, { signal: this.waits.signal }).catch(() => {});
  }
}
