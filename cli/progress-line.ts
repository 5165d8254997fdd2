import type { Generation } from "#types/verdict";
import { dollars } from "../report/format.js";

const REDRAW_MS = 200;

/** One line on stderr that rewrites itself, and only on a terminal. */
export class ProgressLine {
  private readonly started = performance.now();
  private drawn = 0;
  private done = 0;
  private errors = 0;

  constructor(private readonly total: number) {}

  /** Each question is saved once in a command. */
  count({ error }: Generation, cost: number | undefined): void {
    this.done++;
    if (error) this.errors++;
    this.show(cost);
  }

  show(cost: number | undefined): void {
    const { done, errors } = this;
    const now = performance.now();
    if (!process.stderr.isTTY || now - this.drawn < REDRAW_MS) return;
    this.drawn = now;
    const seconds = Math.ceil((((now - this.started) / 1000) * (this.total - done)) / done);
    const left =
      done === 0
        ? "time left unknown"
        : `${seconds >= 60 ? `${Math.floor(seconds / 60)} min ` : ""}${seconds % 60} s left`;
    const parts = [
      `${done}/${this.total}`,
      `${errors} errors`,
      cost === undefined ? "cost unknown" : dollars(cost),
      left,
    ];
    process.stderr.write(`\r\x1b[K${parts.join("  ")}`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }
}
