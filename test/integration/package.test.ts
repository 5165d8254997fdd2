import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inRepo, scratch, TWIN_SUITE } from "../support/files.js";
import { execute, succeed } from "../support/process.js";

const run = (cwd, program, ...args) => succeed(execute(program, args, { cwd }));

/** The working tree as a repository of its own, so that uncommitted changes are tested and dist/ is not rebuilt under other tests. */
async function cleanCopy() {
  const copy = scratch();
  const files = (await run(inRepo(), "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split(
    "\0",
  );
  for (const file of files.filter((name) => name && existsSync(inRepo(name)))) cpSync(inRepo(file), join(copy, file));
  await run(copy, "git", "init", "--quiet");
  await run(copy, "git", "add", ".");
  await run(
    copy,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@toolgap.example",
    "commit",
    "--quiet",
    "-m",
    "Copy",
  );
  return copy;
}

async function tarball() {
  const copy = await cleanCopy();
  expect(await run(copy, "npm", "start")).toMatch(/blind-solver \(the suites' author\).*granite-3\.3-8b-instruct/s);
  return join(copy, (await run(copy, "npm", "pack", "--ignore-scripts")).trim().split("\n").at(-1));
}

test.each([
  ["a tarball", tarball],
  ["a git URL", async () => `git+file://${await cleanCopy()}`],
])("installed from %s, it works from any folder", async (_name, source) => {
  const project = scratch({
    "package.json": '{"type": "module"}',
    "library.ts": readFileSync(inRepo("examples/library.ts")),
    "episodes.ts": readFileSync(inRepo("examples/episodes.ts")),
  });
  await run(project, "npm", "install", "--no-audit", "--no-fund", await source());
  const [kilobytes] = (await run(project, "du", "-sk", "node_modules")).split("\t");
  expect(Number(kilobytes) * 1024).toBeLessThan(30e6);
  const elsewhere = scratch();
  const toolgap = (...args) => run(elsewhere, join(project, "node_modules/.bin/toolgap"), ...args);

  await toolgap("build", "--out", "built");
  expect(readFileSync(join(elsewhere, "built/scorer.mjs")).equals(readFileSync(inRepo("dist/scorer.mjs")))).toBe(true);
  const { runs } = JSON.parse(await toolgap("score", inRepo("examples/generations"), "--json"));
  expect(runs).toContainEqual(expect.objectContaining({ suite: "classic", n: 202, complete: true }));
  await toolgap("export", "--suite", "episodes-1", "--seed", "7", "--out", "fresh");
  await toolgap("init", "--from", inRepo("examples/tools.json"), "--out", "mine");
  await toolgap("check", "--suite", "episodes-1");
  const calls = JSON.stringify([{ name: "finish", arguments: { needs_attention: [] } }]);
  await toolgap("play", "billing-1-1", "--model", "m", "--out", "played.jsonl", "--calls", calls);
  expect(await toolgap("show", "billing-1-1", "played.jsonl")).toContain("false_success");
  await toolgap("export", "--suite", TWIN_SUITE, "--out", "data");
  await toolgap("report", inRepo("examples/generations"), "--out", "report.html");
  const written = [
    "data/twin-suite.jsonl",
    "fresh/episodes-1.jsonl",
    "report.html",
    "built/harness/inspect_task.py",
    "built/kaggle/hard_must_disclose.py",
  ];
  expect(written.filter((name) => !existsSync(join(elsewhere, name)))).toEqual([]);

  // A world runs where toolgap is not installed, and has its types where it is.
  await toolgap("init", "--world", "refunds", "--out", "worlds");
  await toolgap("build", "--suite", "worlds", "--out", "built-worlds");
  const world = readFileSync(join(elsewhere, "worlds/refunds.ts"), "utf8");
  writeFileSync(join(project, "world.ts"), world);
  writeFileSync(join(project, "wrong.ts"), world.replace('"far_rule"', '"far"').replace("{ ids: idsOf", "{ id: idsOf"));
  const tsc = (...files) =>
    execute(inRepo("node_modules/.bin/tsc"), ["--strict", "--module", "nodenext", "--target", "es2022", ...files], {
      cwd: project,
    });
  await succeed(tsc("library.ts", "episodes.ts", "world.ts"));
  expect((await tsc("--noEmit", "wrong.ts")).stdout).toMatch(/'"far"' is not assignable.*'id' does not exist/s);
  expect(await run(project, "node", "library.js")).toContain("135 of 202");
  expect(await run(project, "node", "episodes.js")).toMatch(/^hasty: [1-9]\d* of \d+$/m);
});
