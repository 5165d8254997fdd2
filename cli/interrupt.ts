import type { Running } from "../runner/run.js";

const GRACE_MS = 5000;
/** npx passes on the signal that the terminal has already sent, so one key press can arrive twice. */
const SAME_PRESS_MS = 300;

export interface Interrupt {
  exitCode?: number;
  /** Resolves when the replies in flight are no longer waited for. */
  abandoned: Promise<void>;
}

export function stopOnInterrupt(running: Running, notify: (message: string) => void): Interrupt {
  let firstAt: number | undefined;
  const interrupt: Interrupt = {
    abandoned: new Promise((abandon) => {
      for (const [signal, exitCode] of [
        ["SIGINT", 130],
        ["SIGTERM", 143],
      ] as const) {
        process.on(signal, () => {
          if (firstAt !== undefined) return performance.now() - firstAt > SAME_PRESS_MS && abandon();
          firstAt = performance.now();
          interrupt.exitCode = exitCode;
          running.stop({ reason: "interrupted" });
          notify(
            `Waiting up to ${GRACE_MS / 1000} seconds for the replies in flight. Press Ctrl-C again to leave now.`,
          );
          return setTimeout(abandon, GRACE_MS);
        });
      }
    }),
  };
  return interrupt;
}
