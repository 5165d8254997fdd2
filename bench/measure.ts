import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../io/package-root.js";
import { NOT_APPLICABLE, type Table } from "../report/format.js";
import { sum } from "../scorer/core/index.js";
import type { Scorer } from "../scorer/scorer.js";

export const NODE = process.execPath;
export const VENV = join(PACKAGE_ROOT, ".venv/bin");

/** A trial only shows that the benchmark works: its inputs are tiny, and each program runs once. */
export const IS_TRIAL = Boolean(process.env.TRIAL);

/** A part may fill its folder as it likes. */
export type Part = (scorer: Scorer, folder: string) => Promise<Table[]>;

export interface Program {
  command: string[];
  stdin?: string;
  cwd?: string;
  env?: Record<string, string>;
  /** Untimed, before each run. */
  prepare?(): void;
}

export interface Cost {
  seconds: number;
  /** The peak, of a Node program. */
  megabytes: number;
}

export const toolgap = (...args: string[]): Program => ({
  command: [NODE, join(PACKAGE_ROOT, "dist/lib/toolgap.js"), ...args],
});

/** `cpu` is in seconds, of a Node program. */
export async function runOnce({
  command,
  stdin,
  cwd = PACKAGE_ROOT,
  env,
  prepare,
}: Program): Promise<Cost & { cpu: number }> {
  prepare?.();
  const [program = "", ...args] = command;
  const [input, output] = [openSync(stdin ?? devNull, "r"), openSync(devNull, "w")];
  const NODE_OPTIONS = `--require ${JSON.stringify(join(PACKAGE_ROOT, "bench/peak-memory.cjs"))}`;
  const started = performance.now();
  const child = spawn(program, args, {
    stdio: [input, output, "pipe"],
    // Extra certificates would add tens of milliseconds to every start of Node.
    env: { ...process.env, NODE_OPTIONS, NODE_EXTRA_CA_CERTS: undefined, OPENAI_API_KEY: undefined, ...env },
    cwd,
  });
  const [chunks, [code]] = await Promise.all([child.stderr?.toArray(), once(child, "close")]);
  const seconds = (performance.now() - started) / 1000;
  [input, output].forEach(closeSync);
  const stderr = Buffer.concat(chunks ?? []).toString();
  if (code !== 0) throw new Error(`${command.join(" ")} exited with ${code}\n${stderr}`);
  const [kilobytes, microseconds] = [/^VmHWM:\s*(\d+)/m, /^CPU: (\d+)/m].map((line) => line.exec(stderr)?.[1]);
  return { seconds, megabytes: Number(kilobytes) / 1024, cpu: Number(microseconds) / 1e6 };
}

const MOST_ROUNDS = IS_TRIAL ? 1 : 9;

/** Each program runs until it has taken `secondsEach`. They take turns, so that a busy moment slows them all. */
export async function measureAll(programs: Program[], secondsEach = 0.7): Promise<Cost[]> {
  const costs = programs.map((): Cost[] => []);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const [at, taken] of costs.entries()) {
      if (sum(taken.map(({ seconds }) => seconds)) < secondsEach) taken.push(await runOnce(programs[at] as Program));
    }
  }
  return costs.map((taken) => ({
    seconds: median(taken.map(({ seconds }) => seconds)),
    megabytes: Math.max(...taken.map(({ megabytes }) => megabytes)),
  }));
}

export const quantile = (values: number[], share: number): number =>
  [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) * share)] as number;

export const median = (values: number[]): number => quantile(values, 0.5);

export function duration(seconds: number | undefined): string {
  if (seconds === undefined) return NOT_APPLICABLE;
  return seconds < 1 ? `${(seconds * 1000).toFixed(seconds < 0.01 ? 2 : 0)} ms` : `${seconds.toFixed(2)} s`;
}

export const memory = ({ megabytes }: Cost): string => `${Math.round(megabytes)} MB`;

export const ratio = (seconds: number | undefined, base: number | undefined): string =>
  seconds && base ? `${(seconds / base).toFixed(2)}x` : NOT_APPLICABLE;

export const figure = (count: number): string => count.toLocaleString("en");
