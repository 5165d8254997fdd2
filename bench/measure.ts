import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../io/package-root.js";

export const NODE = process.execPath;
export const TOOLGAP = [NODE, join(PACKAGE_ROOT, "dist/lib/toolgap.js")];

export interface Program {
  command: string[];
  stdin?: string;
  env?: Record<string, string>;
}

export async function runOnce({
  command: [program = "", ...args],
  stdin,
  env,
}: Program): Promise<{ seconds: number; stderr: string }> {
  const [input, output] = [openSync(stdin ?? devNull, "r"), openSync(devNull, "w")];
  const started = performance.now();
  const child = spawn(program, args, {
    stdio: [input, output, "pipe"],
    env: { ...process.env, ...env },
    cwd: PACKAGE_ROOT,
  });
  const [chunks, [code]] = await Promise.all([child.stderr?.toArray(), once(child, "close")]);
  const seconds = (performance.now() - started) / 1000;
  [input, output].forEach(closeSync);
  const stderr = Buffer.concat(chunks ?? []).toString();
  if (code !== 0) throw new Error(`${[program, ...args].join(" ")} exited with ${code}\n${stderr}`);
  return { seconds, stderr };
}

const SECONDS_EACH = 3;
const MOST_ROUNDS = 21;

/** Each program's median wall time as a whole process. They take turns, so that a busy moment slows them all. */
export async function timeAll(programs: Program[]): Promise<number[]> {
  const times = programs.map((): number[] => []);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const [at, taken] of times.entries()) {
      const isDue = taken.reduce((sum, seconds) => sum + seconds, 0) < (round < 3 ? 8 : 1) * SECONDS_EACH;
      if (isDue) taken.push((await runOnce(programs[at] as Program)).seconds);
    }
  }
  return times.map((taken) => taken.sort((a, b) => a - b)[(taken.length - 1) >> 1] as number);
}

export async function peakMegabytes(program: Program): Promise<number> {
  // On Linux, maxRSS starts from the parent's, so this is an upper bound.
  const hook = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
  const { stderr } = await runOnce({ ...program, env: { NODE_OPTIONS: `--import=${hook}` } });
  return Number(stderr.trim().split("\n").at(-1)) / 1024;
}

export const duration = (seconds: number | undefined): string =>
  seconds === undefined ? "-" : seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(2)} s`;
