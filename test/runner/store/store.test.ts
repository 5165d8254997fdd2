import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { lock } from "../../../io/lock.js";
import { Store } from "../../../runner/store/store.js";
import { inRepo, scratch } from "../../support/files.js";

vi.spyOn(console, "error").mockImplementation(() => {});

const record = '{"model":"m","item":"é","n":-1.5e-7,"ok":true,"reply":"\\u0001\\n","calls":[{},null]}\n';
const fileOf = (content) => join(scratch({ "run.jsonl": content }), "run.jsonl");
const openAndClose = async (file) => (await Store.open(file, () => {})).close();

test.each([
  ["a line with a mistake", '{"model": "x",}'],
  ["a compact line with a mistake", '{"model":"x","item":"y",}'],
  ["a lone brace", "{"],
  ["an unfinished setting", '{"model":"x"'],
  ["binary data that begins with zeros", "\0\0\0 ftypisom"],
  ["nothing but zeros", "\0\0\0"],
  ["prose", "Notes"],
  ["a run that ends in a line with a mistake", `${record}{"model":"x",}`],
])("%s is refused by name, and kept", async (_, content) => {
  const file = fileOf(content);
  await expect(openAndClose(file)).rejects.toThrow(file);
  expect([readFileSync(file, "utf8"), readdirSync(dirname(file))]).toEqual([content, ["run.jsonl"]]);
});

test.each([
  ["nothing", ""],
  ["a power cut's zeros", "\0\0"],
])("a record cut off at any byte and followed by %s is removed", async (_, tail) => {
  const bytes = Buffer.from(record.trimEnd());
  for (let length = 0; length < bytes.length; length++) {
    const file = fileOf(Buffer.concat([Buffer.from(record), bytes.subarray(0, length), Buffer.from(tail)]));
    await openAndClose(file);
    expect(readFileSync(file, "utf8")).toBe(record);
  }
});

test("a run that was killed in its first record starts again", async () => {
  const file = fileOf(record.slice(0, 30));
  await openAndClose(file);
  expect(readFileSync(file, "utf8")).toBe("");
});

test("a suspended process keeps its lock, and a killed one frees it at once", async () => {
  const file = fileOf("");
  const script = `import { lock } from "${pathToFileURL(inRepo("io/lock.ts"))}";
    await lock(process.argv[1]); console.log("locked"); process.stdin.resume();`;
  const holder = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script, file]);
  onTestFinished(() => holder.kill("SIGKILL"));
  await once(holder.stdout, "data");
  holder.kill("SIGSTOP");
  await expect(openAndClose(file)).rejects.toThrow(`process ${holder.pid}`);
  holder.kill("SIGKILL");
  await once(holder, "exit");
  (await lock(file, 0))();
  expect(readdirSync(dirname(file))).toEqual(["run.jsonl"]);
});

test("a link shares its file's lock, and a waiter gets it when it is freed", async () => {
  const file = fileOf("");
  symlinkSync(file, `${file}-link`);
  const unlock = await lock(file);
  await expect(lock(`${file}-link`, 0)).rejects.toThrow("another run");
  const waiting = lock(file, 60_000);
  unlock();
  (await waiting)();
});

test.each([
  [
    "an id that another process has since been given is ignored",
    `${process.ppid}-1@${encodeURIComponent(hostname())}`,
    true,
  ],
  ["another machine's process is respected", "99999999-1@elsewhere.example", false],
])("a claim by %s", async (_, claim, isLocked) => {
  const file = fileOf("");
  mkdirSync(`${file}.lock`);
  writeFileSync(join(`${file}.lock`, claim), "");
  const [{ status }] = await Promise.allSettled([lock(file, 0).then((unlock) => unlock())]);
  expect(status === "fulfilled").toBe(isLocked);
});
