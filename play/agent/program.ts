// Runs someone else's program, and leaves none of its processes behind.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

const KEPT_CHARACTERS = 20_000;
/** Between asking its processes to end and killing them. */
const CLEAN_UP_MS = 2000;
const HAS_GROUPS = process.platform !== "win32";

export interface Exit {
  /** Its exit code, or the signal that ended it. */
  status: number | string;
  /** The end of what it wrote to stdout and stderr. */
  output: string;
}

const running = new Set<ChildProcess>();
process.on("exit", () => {
  for (const child of running) signalAll(child, "SIGKILL");
});
// In groups of their own, the programs would not hear of a closed terminal.
process.on("SIGHUP", () => process.exit(129));

/** Rejects if the program cannot be started. `signal` ends it early. */
export async function runProgram(
  [program = "", ...args]: string[],
  { input, env, signal }: { input: string; env: NodeJS.ProcessEnv; signal: AbortSignal },
): Promise<Exit> {
  const child = spawn(program, args, { env, detached: HAS_GROUPS });
  await once(child, "spawn");
  running.add(child);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output = (output + text).slice(-KEPT_CHARACTERS);
    });
  }
  // A program may end without reading its input.
  child.stdin.on("error", () => {}).end(input);

  const [exited, closed] = [once(child, "exit"), once(child, "close")];
  if (!signal.aborted) await Promise.race([exited, once(signal, "abort")]);
  signalAll(child, "SIGTERM");
  // The pipes close once its children have ended too.
  await Promise.race([closed, sleep(CLEAN_UP_MS, undefined, { ref: false })]);
  signalAll(child, "SIGKILL");
  const [code, endedBy] = await exited;
  running.delete(child);
  for (const stream of child.stdio) stream?.destroy();
  return { status: code ?? endedBy, output };
}

function signalAll({ pid, exitCode }: ChildProcess, signal: NodeJS.Signals): void {
  try {
    if (HAS_GROUPS) process.kill(-(pid as number), signal);
    else if (exitCode === null) spawnSync("taskkill", ["/pid", `${pid}`, "/t", "/f"]);
  } catch {
    // None of them is left.
  }
}
