import { spawn } from "node:child_process";
import { inRepo } from "./files.js";

export const CLI = inRepo("dist/lib/toolgap.js");

/** Resolves when the program ends; `child` is there to signal it before then. */
export function execute(program, args, { input = "", env = {}, cwd = undefined } = {}) {
  const child = spawn(program, args, { cwd, env: { ...process.env, OPENAI_API_KEY: "", ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // A program may end without reading its input.
  child.stdin.on("error", () => {}).end(input);
  const ended = new Promise((resolve, reject) =>
    child.on("error", reject).on("close", (code) => resolve({ code, ...output })),
  );
  return Object.assign(ended, { child });
}

export const toolgap = (args, options = undefined) => execute(process.execPath, [CLI, ...args], options);

export async function succeed(running) {
  const result = await running;
  if (result.code !== 0)
    throw new Error(`exit ${result.code}\n${result.stdout.slice(-3000)}\n${result.stderr.slice(-3000)}`);
  return result.stdout;
}

export const toolgapJson = async (args, options = undefined) =>
  JSON.parse(await succeed(toolgap([...args, "--json"], options)));
