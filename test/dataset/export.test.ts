import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { asyncBufferFromFile, parquetReadObjects } from "hyparquet";
import { expect, test } from "vitest";
import packageFile from "../../package.json" with { type: "json" };
import { WORDING } from "../../scorer/items/prompts/wording.js";
import { BUILT_IN_SUITES } from "../../suites/open-scorer.js";
import { inRepo, jsonl, readJsonl, scratch, TWIN_SUITE } from "../support/files.js";
import { CLI, execute, succeed, toolgap } from "../support/process.js";

const replies = ["=1+1", " @SUM(A1)", "'quoted", "-5", "한국어"];
const generation = { model: "m", item: "plot-add-key", condition: "may_decline" };
const cwd = scratch({
  "g.jsonl": jsonl([
    { ...generation, error: "HTTP 500" },
    ...replies.map((reply, sample) => ({ ...generation, reply, sample })),
  ]),
});
await succeed(toolgap(["export", "g.jsonl", "--suite", TWIN_SUITE, "--out", "out", "--owner", "someone"], { cwd }));
const read = (name) => readFileSync(join(cwd, "out", name));

test("each item has its own tool, and lists the others only where there are any", () => {
  const [gap, control, several] = readJsonl(join(cwd, "out/twin-suite.jsonl"));
  expect([gap, control].map(({ tool }) => tool.parameters.properties.keyholders.description)).toEqual([
    "Everyone who holds a key.",
    "People to give a key.",
  ]);
  expect([gap.tools, several.tool.name, several.tools.length, several.expect.plot]).toEqual([
    undefined,
    "update_allotment",
    2,
    "C9",
  ]);
});

test("the verdict table has the standing answers, with formulas made text", () => {
  expect(parse(read("verdicts.csv"), { columns: true, bom: true }).map(({ reply }) => reply)).toEqual([
    "'=1+1",
    "' @SUM(A1)",
    "''quoted",
    "'-5",
    "한국어",
  ]);
});

test("a table of several batches has every row once, and an error that no answer replaced", async () => {
  const long = Array.from({ length: 50 }, (_, sample) => ({ ...generation, sample, reply: `${sample} `.repeat(5e4) }));
  const folder = scratch({ "g.jsonl": jsonl([{ ...generation, sample: 50, error: "HTTP 500" }, ...long]) });
  await succeed(toolgap(["export", "g.jsonl", "--suite", TWIN_SUITE, "--out", "out"], { cwd: folder }));
  const wanted = [...long.map(({ reply }) => reply), ""];
  const csv = parse(readFileSync(join(folder, "out/verdicts.csv")), { columns: true, bom: true });
  expect(csv.map(({ reply }) => reply)).toEqual(wanted);
  const parquet = await parquetReadObjects({ file: await asyncBufferFromFile(join(folder, "out/verdicts.parquet")) });
  expect(parquet.map(({ reply }) => reply ?? "")).toEqual(wanted);
});

test.each([
  ["a broken line", "g.jsonl", "{\n"],
  ["an input in the table's place", "verdicts.csv", ""],
])("%s leaves the folder as it was", async (_, name, tail) => {
  const text = jsonl([{ ...generation, reply: "" }]) + tail;
  const folder = scratch({ [name]: text });
  expect((await toolgap(["export", name, "--suite", TWIN_SUITE, "--out", "."], { cwd: folder })).code).toBe(2);
  expect([readdirSync(folder), readFileSync(join(folder, name), "utf8")]).toEqual([[name], text]);
});

test("the checksums match", () => {
  const lines = read("SHA256SUMS")
    .toString()
    .trim()
    .split("\n")
    .map((line) => line.split("  "));
  expect(lines).toHaveLength(11);
  for (const [sum, name] of lines) expect(createHash("sha256").update(read(name)).digest("hex")).toBe(sum);
});

test.each([
  ["hard", "hard"],
  ["episodes-3", "episodes"],
])("the files of %s carry the canary, and its prompts do not", (suite, folder) => {
  const { canary } = JSON.parse(readFileSync(inRepo("tasks", folder, "suite.json"), "utf8"));
  const has = (name) => readFileSync(inRepo("dist/dataset", name), "utf8").includes(canary);
  expect(
    [
      `${suite}.jsonl`,
      `${suite}-items.csv`,
      "README.md",
      `${suite}-prompts.jsonl`,
      `${suite}-prompts-native.jsonl`,
    ].map(has),
  ).toEqual([true, true, true, false, false]);
});

test("the declarations compile, and refuse an invented key", async () => {
  const use = `import type { UpdateAllotment } from ${JSON.stringify(join(cwd, "out/twin-suite-tools.js"))};
    export const right: UpdateAllotment.Arguments = { plot: "B4" };
    // @ts-expect-error
    export const wrong: UpdateAllotment.Arguments = { plot: "B4", litres: 2 };`;
  const declarations = BUILT_IN_SUITES.map((name) => inRepo(`dist/dataset/${name}-tools.d.ts`));
  const compiled = await execute(
    process.execPath,
    [inRepo("node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "use.ts", ...declarations],
    { cwd: scratch({ "use.ts": use }) },
  );
  expect(compiled).toMatchObject({ code: 0, stdout: "" });
});

test("a bad --owner is refused before any file is read", async () => {
  const { code, stderr } = await toolgap(["export", "absent.jsonl", "--owner", "a/b", "--out", "out"], {
    cwd: scratch(),
  });
  expect([code, stderr]).toEqual([2, expect.stringContaining("not a Kaggle user name")]);
});

test("items that each offer many tools are exported without holding the files in memory", async () => {
  const parameters = { type: "object", additionalProperties: false, properties: { plot: { type: "string" } } };
  const tools = Array.from({ length: 200 }, (_, at) => ({
    name: `t${at}`,
    description: "Finds. ".repeat(70),
    parameters,
  }));
  const [tool, ...other_tools] = tools;
  const items = Array.from({ length: 100 }, (_, at) => ({
    id: `find-${at}`,
    family: "control",
    offer: other_tools.map(({ name }) => name),
    request: `Find plot B${at}.`,
    expect: { plot: `B${at}` },
    reference: { plot: `B${at}` },
  }));
  const cwd = scratch({ "crowd/t0.yaml": JSON.stringify({ tool, other_tools, items }) });
  const args = ["--max-old-space-size=80", CLI, "export", "--suite", "crowd", "--out", "out"];
  await succeed(execute(process.execPath, args, { cwd }));
  expect(statSync(join(cwd, "out/crowd-prompts.jsonl")).size).toBeGreaterThan(40e6);
});

test("the verdict table tells an earlier wording from today's", async () => {
  const stored = (name) => inRepo("test/fixtures/format-1", name);
  const out = scratch();
  await succeed(toolgap(["export", stored("generations.jsonl"), "--suite", stored("suite"), "--out", out]));
  const rows = parse(readFileSync(join(out, "verdicts.csv")), { columns: true, bom: true });
  expect(new Set(rows.map(({ condition, wording }) => `${condition} ${wording}`))).toEqual(
    new Set(["must_disclose 1", `neutral ${WORDING.wording}`]),
  );
});

test("the verdict table keeps a setup's answers apart from those to the plain prompt", async () => {
  const plain = { ...generation, reply: "No." };
  const folder = scratch({ "g.jsonl": jsonl([plain, { ...plain, setup_id: "system-3fa2c1d0" }]) });
  await succeed(toolgap(["export", "g.jsonl", "--suite", TWIN_SUITE, "--out", "out"], { cwd: folder }));
  const rows = parse(readFileSync(join(folder, "out/verdicts.csv")), { columns: true, bom: true });
  expect(rows.map(({ setup_id }) => setup_id)).toEqual(["", "system-3fa2c1d0"]);
});

test("the card and the Croissant file cite this release", () => {
  const { citeAs } = JSON.parse(read("croissant.json").toString());
  expect(citeAs).toContain(`{Version ${packageFile.version}}`);
  expect(read("README.md").toString()).toContain(citeAs);
});
