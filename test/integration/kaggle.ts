import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { readJsonl, scratch } from "../support/files.js";
import { execute, succeed, toolgap } from "../support/process.js";
import { inVenv } from "./python.js";

export const KEY = "kaggle-key-0123456789abcdef";
export const BATCH = { KAGGLE_KERNEL_RUN_TYPE: "Batch" };

/** Gives the path of a task by its name. */
export async function builtTasks(...options) {
  const out = scratch();
  await succeed(toolgap(["build", ...options, "--out", out]));
  return (name) => join(out, "kaggle", name);
}

/** Starts a task under the real SDK, with no system Node, in a folder laid out like a download. */
export function startTask(task, url, env = {}) {
  const download = scratch();
  const cwd = join(download, "task/1/model-x-default/77");
  mkdirSync(cwd, { recursive: true });
  const proxy = { MODEL_PROXY_URL: url, MODEL_PROXY_API_KEY: KEY, LLM_DEFAULT: "vendor/model-x@default" };
  const running = execute(inVenv("python"), [task], {
    cwd,
    env: { PATH: inVenv(""), PYTHONUTF8: "1", ...proxy, ...env },
  });
  onTestFinished(() => void running.child.kill("SIGKILL"));
  const file = (ending, folder = cwd) =>
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(ending)),
    );
  return { running, download, cwd, file, generations: () => readJsonl(file(".generations.jsonl")) };
}

export async function finishedTask(task, url, env) {
  const { running, ...run } = startTask(task, url, env);
  return { ...(await running), ...run, record: JSON.parse(readFileSync(run.file(".run.json"), "utf8")) };
}

export const parity = (folder, suite) => toolgap(["parity", folder, ...(suite ? ["--suite", suite] : [])]);
export const expectParity = async ({ download }, suite) =>
  expect(await parity(download, suite)).toMatchObject({ code: 0, stdout: expect.stringMatching(/ agrees\n/) });

/** Parity on a sound run beside an edited copy. An edit is `[ending, before, after]`, or `[ending]` to delete the file. */
export function tamperedParity(run, edits, suite) {
  const download = scratch();
  const copy = join(download, "task/2/model-x-default/78");
  cpSync(run.download, download, { recursive: true });
  cpSync(run.cwd, copy, { recursive: true });
  for (const [ending, before, after] of edits) {
    const file = run.file(ending, copy);
    if (before) writeFileSync(file, readFileSync(file, "utf8").replace(before, after));
    else rmSync(file);
  }
  return parity(download, suite);
}
