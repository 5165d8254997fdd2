// How many requests one endpoint gets at once, and how often. Both follow its refusals.

/** A little faster than the endpoint has been accepting, or a limit that rose would never be found. */
const HEADROOM = 1.03;
/** Left alone, the pace doubles in this long, and goes on rising faster. */
const DOUBLING_MS = 4000;
/** Limits are counted over a minute at most. */
const MEMORY_MS = 60_000;
const LONGEST_GAP_MS = 1000;
/** A lowered width grows by one after this many requests for each place. */
const ROUNDS_TO_WIDEN = 4;

/** `too_fast`: over a rate limit. `too_many`: over a limit on what is in flight. */
export type Welcome = "accepted" | "too_fast" | "too_many" | "unknown";
/** Tells whether the request had the endpoint to itself throughout. */
export type Leave = (welcome: Welcome) => boolean;

export class Throttle {
  inFlight = 0;
  /** How many requests the endpoint has let in. */
  accepted = 0;
  private started = 0;
  private width: number;
  private acceptedAtThisWidth = 0;
  /** When each recent request was sent, apart from the refused ones. */
  private readonly recent = new Set<{ at: number }>();
  private pace: { gapMs: number; since: number } | undefined;
  private nextAt = 0;
  private timer: NodeJS.Timeout | undefined;
  private readonly waiting: ((leave: Leave) => void)[] = [];

  constructor(readonly concurrency: number) {
    this.width = concurrency;
  }

  /** How many questions keep the endpoint full. Under a rate limit, some of them are waiting out a refusal. */
  get questions(): number {
    return this.concurrency * (this.pace ? 3 : 1);
  }

  /** Resolves when a request may go, with the function to call when it is over. */
  enter(): Promise<Leave> {
    return new Promise((admit) => {
      this.waiting.push(admit);
      this.admit();
    });
  }

  private admit(): void {
    clearTimeout(this.timer);
    while (this.waiting.length > 0 && this.inFlight < this.width) {
      const now = performance.now();
      if (now < this.nextAt) {
        this.timer = setTimeout(() => this.admit(), this.nextAt - now);
        return;
      }
      // Counted from when this one was due, since timers fire late.
      const gap = this.gapAt(now);
      this.nextAt = Math.max(this.nextAt, now - gap / 2) + gap;
      this.waiting.shift()?.(this.start(now));
    }
  }

  private gapAt(now: number): number {
    if (!this.pace) return 0;
    const { gapMs, since } = this.pace;
    return gapMs / (HEADROOM + ((now - since) / DOUBLING_MS) ** 2);
  }

  private start(now: number): Leave {
    for (const old of this.recent) {
      if (old.at > now - MEMORY_MS) break;
      this.recent.delete(old);
    }
    const request = { at: now };
    this.recent.add(request);
    const [number, beganAlone] = [++this.started, this.inFlight++ === 0];
    return (welcome) => {
      const wasAlone = beganAlone && this.started === number;
      this.inFlight--;
      if (welcome === "accepted") this.widen();
      else if (welcome !== "unknown") this.recent.delete(request);
      if (welcome === "too_fast") this.slowDown();
      if (welcome === "too_many") this.narrow();
      this.admit();
      return wasAlone;
    };
  }

  /** The pace becomes the one at which requests have been getting in. */
  private slowDown(): void {
    const [oldest] = this.recent;
    const now = performance.now();
    if (!oldest) return;
    this.pace = { gapMs: Math.min((now - oldest.at) / this.recent.size, LONGEST_GAP_MS), since: now };
    // The refused request used no part of the limit, so the next need not wait a whole gap.
    this.nextAt = now + this.pace.gapMs / 2;
  }

  private narrow(): void {
    this.width = Math.max(1, Math.min(this.width, this.inFlight));
    this.acceptedAtThisWidth = 0;
  }

  private widen(): void {
    this.accepted++;
    if (++this.acceptedAtThisWidth < ROUNDS_TO_WIDEN * this.width) return;
    this.width = Math.min(this.width + 1, this.concurrency);
    this.acceptedAtThisWidth = 0;
  }
}
