// One writer at a time. A lock lasts as long as its process: a suspended one keeps it, and a killed one does not.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../scorer/core/index.js";

const HOST = encodeURIComponent(hostname());
const CLAIM = /^(\d+)-(\d*)@(.*)$/;
const MOST_PAUSE_MS = 50;

export function lockFolder(file: string): string {
  return `${realpathSync(file)}.lock`;
}

/**
 * Locks a file that exists, and gives the function that unlocks it. Each process leaves a claim in FILE.lock/ and
 * then looks for the claims of others, so of two that start together at least one sees the other and steps back.
 */
export async function lock(file: string, waitMs = 300): Promise<() => void> {
  const folder = lockFolder(file);
  const own = `${process.pid}-${startOf(process.pid)}@${HOST}`;
  const unlock = (): void => {
    process.off("exit", unlock);
    rmSync(join(folder, own), { force: true });
    succeedsUnless(["ENOTEMPTY", "ENOENT", "EEXIST"], () => rmdirSync(folder));
  };
  const deadline = Date.now() + waitMs;
  let holder = own;
  do {
    const isClaimed = succeedsUnless(["ENOENT", "EEXIST"], () => {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, own), "", { flag: "wx" });
    });
    if (isClaimed) {
      const others = readdirSync(folder).filter((claim) => claim !== own && CLAIM.test(claim));
      const living = others.find(isAlive);
      if (living === undefined) {
        for (const claim of others) rmSync(join(folder, claim), { force: true });
        process.once("exit", unlock);
        return unlock;
      }
      holder = living;
      unlock();
    }
    await sleep(Math.random() * MOST_PAUSE_MS);
  } while (Date.now() < deadline);
  const [, pid, , host] = CLAIM.exec(holder) ?? [];
  throw new InputError(
    `another run is writing to this file (process ${pid} on ${host}, which may be suspended)`,
    `let it finish, end it, or give this run its own --out; if that process is gone, delete ${folder}`,
    { file },
  );
}

/** Another machine's process cannot be seen from here, so it counts as alive. */
function isAlive(claim: string): boolean {
  const [, pid, start, host] = CLAIM.exec(claim) ?? [];
  if (host !== HOST) return true;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
  return startOf(Number(pid)) === start;
}

/** When a process began, which tells it from a later one with the same id. Empty where the system does not say. */
function startOf(pid: number): string {
  if (!existsSync("/proc/self/stat")) return "";
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    return state === "Z" ? "ended" : (fields[18] as string);
  } catch {
    return "ended";
  }
}

function succeedsUnless(codes: string[], action: () => void): boolean {
  try {
    action();
    return true;
  } catch (error) {
    if (codes.includes((error as NodeJS.ErrnoException).code ?? "")) return false;
    throw error;
  }
}
