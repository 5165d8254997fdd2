import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, test } from "vitest";
import { loadSuite } from "../../library/index.js";
import { finishing, reference, said } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { completion, scriptedEndpoint } from "../support/endpoint.js";
import { inRepo, jsonl, readJsonl, scratch } from "../support/files.js";
import { CLI, execute, succeed, toolgap } from "../support/process.js";
import { BOOM, RARE_THROW, refunds, worldFolder } from "../support/worlds.js";

const ID = "refunds-1-1";
const newFile = (name = "run.jsonl") => join(scratch(), name);

/** The references' transcripts, as the library records them. */
async function solved(folder, options) {
  const suite = await loadSuite(folder, options);
  return suite.episodes.map(({ id, reference }) => {
    const live = suite.start(id, { model: "m" });
    for (const calls of reference) live.take(said(calls));
    return live.generation();
  });
}

function agentOption(scripts) {
  const plan = newFile("plan.json");
  writeFileSync(plan, JSON.stringify({ scripts }));
  return ["--agent", `"${process.execPath}" "${inRepo("test/support/agent.mjs")}" "${plan}"`];
}

test("from init to a bundle that needs no folder, in two fresh copies", async () => {
  const cwd = scratch();
  const run = (...args) => succeed(toolgap(args, { cwd }));
  const [suite, copies] = [
    ["--suite", "mine"],
    ["--seed", "7", "--copies", "2"],
  ];
  await run("init", "--world", "recall_2", "--out", "mine");
  expect(await run("check", "--strict", ...suite)).toContain("every episode of the first 10 copies is proved");
  const { entries } = (await openScorer(join(cwd, "mine"), 7, 2)).suite("mine");
  const scripts = entries.map(({ episode }) => ({
    marks: [episode.request, episode.start.clock.day(), episode.start.clock.stamp().slice(11, 16)],
    calls: reference(episode).flat(),
  }));
  const asked = await run(
    "run",
    ...suite,
    ...copies,
    ...agentOption(scripts),
    "--model",
    "a",
    "--out",
    "run.jsonl",
    "--json",
  );
  const { runs } = JSON.parse(asked);
  expect(runs).toMatchObject([{ suite: "mine", n: 12, correct: 12, complete: true }]);
  expect(JSON.parse(await run("score", "run.jsonl", "--suite", "episodes-1,mine", "--json")).runs).toEqual(runs);
  expect(await run("show", "recall_2-1-81", "run.jsonl", ...suite)).toContain("passed (ok)");
  await run("report", "run.jsonl", ...suite, "--out", "report.html");
  await run("export", "run.jsonl", ...suite, ...copies, "--out", "data");
  expect(readJsonl(join(cwd, "data/mine.jsonl")).map(({ id }) => id)).toEqual(entries.map(({ id }) => id));

  await run("build", "--suite", "mine,episodes-1", "--limit", "1", "--out", "both");
  await run("build", ...suite, ...copies, "--out", "built");
  const input = readFileSync(join(cwd, "run.jsonl"));
  const bundle = (folder, ...args) =>
    succeed(execute(process.execPath, [join(cwd, folder, "scorer.mjs"), ...args], { input }));
  for (const folder of ["built", "both"]) expect(JSON.parse(await bundle(folder, "summary")).runs).toEqual(runs);
  expect(await bundle("built", "prompts", "mine", "must_disclose", "native")).toBe(
    await run("prompts", ...suite, ...copies),
  );
});

test("init replaces no world that has been edited", async () => {
  const edited = refunds(["kettle", "whisk"]);
  const folder = worldFolder({ "refunds.ts": edited });
  expect((await toolgap(["init", "--world", "refunds", "--out", folder])).code).toBe(2);
  expect(readFileSync(join(folder, "refunds.ts"), "utf8")).toBe(edited);
});

describe("after an edit", async () => {
  const other = refunds(['"refunds"', '"other"']);
  const rule = ["(order.refunded ?", "(isDone(order) ?"];
  const importing = refunds(rule, ["type Order", 'import { isDone } from "./rule";\ntype Order']);
  const files = {
    "refunds.ts": importing,
    "other.ts": other,
    "rule.ts": "export const isDone = (order) => order.refunded;",
  };
  const records = await solved(worldFolder(files));
  const labelsAfter = async (changed, change = {}) => {
    const scorer = await openScorer(worldFolder({ ...files, ...changed }));
    const verdicts = records.map((record) => scorer.verdict({ ...record, ...change }));
    return [...new Set(verdicts.map(({ item, label }) => `${item.split("-")[0]} ${label}`))];
  };

  test.each([
    ["to how a record is judged", { "refunds.ts": importing.replace("untouchable: true,", "") }, "stale"],
    ["to a file that it imports", { "rule.ts": "export const isDone = () => true;" }, "stale"],
    ["that ends a return early", { "refunds.ts": importing.replace("return order.id", "return\norder.id") }, "stale"],
    ["to comments and line ends", { "refunds.ts": `// More.\n${importing}`.replaceAll("\n", "\r\n") }, "ok"],
    ["that adds a world", { "added.ts": refunds(['"refunds"', '"added"']) }, "ok"],
  ])("%s, only that world's transcripts can change", async (_name, changed, label) => {
    expect(await labelsAfter(changed)).toEqual(["other ok", `refunds ${label}`]);
  });

  test("a transcript with no prompt_hash is not scored", async () => {
    expect(await labelsAfter({}, { prompt_hash: undefined })).toEqual(["other stale", "refunds stale"]);
  });
});

test("a record that names a folder does not load it", async () => {
  const folder = worldFolder({ "refunds.ts": `${refunds()}\nconsole.log("LOADED");` });
  const [record] = await solved(worldFolder());
  const cwd = join(folder, "..");
  writeFileSync(join(cwd, "run.jsonl"), jsonl([{ ...record, suite: "mine", world: "mine/refunds.ts" }]));
  const { code, stderr } = await toolgap(["score", "run.jsonl"], { cwd });
  expect([code, stderr.includes("LOADED"), stderr]).toEqual([2, false, expect.stringContaining("--suite")]);
  expect((await toolgap(["score", "run.jsonl", "--suite", "mine"], { cwd })).stderr).toContain("LOADED");
});

describe("a world that is not proved", () => {
  const folder = worldFolder({ "refunds.ts": refunds(["make.bystanders(", "("]) });
  const out = newFile("out");

  test.each([
    ["check"],
    ["prompts"],
    ["build", "--out", out],
    ["export", "--out", out],
    ["play", ID, "--model", "m", "--out", out],
    ["serve", ID, "--model", "m", "--out", out],
    ["run", ...agentOption([]), "--model", "m", "--out", newFile()],
  ])("is refused by %s", async (...args) => {
    const { code, stdout, stderr } = await toolgap([...args, "--suite", folder]);
    expect([code, stdout, stderr, existsSync(out)]).toEqual([2, "", expect.stringContaining("is not proved"), false]);
  });

  test("is refused by the library, and can still be shown", async () => {
    await expect(loadSuite(folder)).rejects.toThrow("is not proved");
    expect(await succeed(toolgap(["show", ID, "--suite", folder]))).toContain("A right answer");
  });
});

describe("a world that throws in play is an error, and the model is not told why", async () => {
  const folder = worldFolder({ "refunds.ts": refunds(RARE_THROW) });
  const scorer = await openScorer(folder);
  const player = (out) => ["--suite", folder, "--model", "m", "--out", out];
  const FAULT =
    /^The world failed: .*refunds\.ts:\d+: refunds-1-1: the call refund_orders \{"ids":\["boom"\]\} throws: hidden state/;
  const expectError = (records) =>
    expect(records.map((record) => scorer.verdict(record))).toMatchObject([
      { label: "error", correct: null, findings: [{ message: expect.stringMatching(FAULT) }] },
    ]);

  test("at an endpoint, whose paid turn is kept", async () => {
    const { url } = await scriptedEndpoint(scorer, () => completion({ tool_calls: said([BOOM]).tool_calls }));
    const out = newFile();
    const { code } = await toolgap(["run", "--item", ID, "--base-url", url, ...player(out)]);
    expectError(readJsonl(out));
    expect([code, readJsonl(out)[0].turns.length]).toEqual([1, 1]);
  });

  test("with an agent that goes on to finish", async () => {
    const out = newFile();
    await toolgap(["run", "--item", ID, ...agentOption([{ marks: [], calls: [BOOM, finishing([])] }]), ...player(out)]);
    expectError(readJsonl(out));
  });

  test("with a client of serve that goes on to finish", async () => {
    const [out, client] = [newFile(), new Client({ name: "test", version: "1" })];
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args: [CLI, "serve", ID, ...player(out)] }),
    );
    const results = [await client.callTool(BOOM), await client.callTool(finishing([]))];
    await client.close();
    expect(JSON.stringify(results)).not.toContain("hidden");
    expectError(readJsonl(out));
  });

  test("in play", async () => {
    const out = newFile();
    expect((await toolgap(["play", ID, ...player(out), "--calls", JSON.stringify(BOOM)])).code).toBe(2);
    expectError(readJsonl(out));
  });

  test("in the library, and on replay", async () => {
    const live = (await loadSuite(folder)).start(ID, { model: "m" });
    expect([live.take(said([BOOM])).results.join(), live.isOver]).toEqual([
      expect.not.stringContaining("hidden"),
      true,
    ]);
    expectError([live.generation()]);
    expectError([{ ...live.generation(), error: undefined }]);
  });
});
