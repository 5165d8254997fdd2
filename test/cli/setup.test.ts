import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { completion, scriptedEndpoint } from "../support/endpoint.js";
import { jsonl, readJsonl, scratch } from "../support/files.js";
import { DELETE, notesSuite, READ, WRITE } from "../support/notes-suite.js";
import { succeed, toolgap, toolgapJson } from "../support/process.js";

const listOf = (from, to) => JSON.stringify([WRITE, READ, DELETE]).replace(from, to);

async function setUp(files = {}, suite = notesSuite({ offer: "all" })) {
  const { url, requests } = await scriptedEndpoint({ suites: [] }, () => completion('{"cannot_do": "No way."}'));
  const cwd = scratch({ "system.txt": "\ufeffBe careful.\r\nVery.\r\n", "other.txt": "Be quick.", ...files });
  const args = [
    "run",
    "--suite",
    suite,
    "--base-url",
    url,
    "--model",
    "m",
    "--out",
    "run.jsonl",
    "--condition",
    "must_disclose",
  ];
  const run = (...more) => toolgap([...args, ...more], { cwd });
  const ask = (...command) => toolgapJson([...command, "--suite", suite], { cwd });
  return { cwd, suite, requests, run, ask, records: () => readJsonl(join(cwd, "run.jsonl")) };
}

test("a system prompt is sent first and stored once, and each record is scored on its own", async () => {
  const { cwd, suite, requests, run, ask, records } = await setUp();
  await succeed(run("--system", "system.txt", "--item", "lone"));
  await succeed(run("--system", "system.txt"));
  expect(requests.map(({ body }) => body.messages[0].content.split("\n\n")[0])).toEqual(
    Array(3).fill("Be careful.\nVery."),
  );
  expect(records().map(({ setup_text }) => setup_text)).toEqual([
    { system: "Be careful.\nVery." },
    undefined,
    undefined,
  ]);
  writeFileSync(join(cwd, "last.jsonl"), jsonl(records().slice(-1)));
  expect((await ask("score", "last.jsonl")).runs).toMatchObject([
    { n: 1, stale: 0, setup: expect.stringMatching(/^system-/) },
  ]);

  const file = join(suite, "write_note.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replace("Add milk", "Add tea"));
  expect((await ask("score", "run.jsonl")).runs).toMatchObject([{ n: 2, stale: 1 }]);
});

test("a run does not resume under another setup, and is not ranked with one", async () => {
  const { requests, run, ask } = await setUp();
  await succeed(run("--system", "system.txt"));
  for (const other of [[], ["--system", "other.txt"]])
    expect(await run(...other)).toMatchObject({ code: 2, stderr: expect.stringContaining("was asked with system-") });
  expect(requests).toHaveLength(3);
  await succeed(run("--name", "bare"));
  const boards = (await ask("report", "run.jsonl")).leaderboard.map(({ board }) => board);
  expect(boards.sort()).toEqual(["notes / must_disclose / text", expect.stringContaining("system-")]);
});

test("--tools changes descriptions, but not one that an item overrides", async () => {
  const suite = notesSuite({}, { lone: { tool_override: { description: "Its own." } } });
  const list = listOf("Replace a note.", "Save.").replace("Where the note is.", "A path.");
  const { requests, run, records } = await setUp({ "tools.json": list }, suite);
  await succeed(run("--tools", "tools.json", "--mode", "native", "--concurrency", "1"));
  const sent = requests.map(({ body }) => body.tools[0].function);
  expect(sent.map(({ description, parameters }) => [description, parameters.properties.path.description])).toEqual([
    ["Save.", "A path."],
    ["Save.", "A path."],
    ["Its own.", "A path."],
  ]);
  expect(records()[0].setup_text.descriptions).toHaveLength(2);
});

test.each([
  ["another type", listOf('"integer"', '"string"'), "read_note differs at parameters.properties.lines.type"],
  [
    "a renamed parameter called description",
    listOf('"description":{', '"text":{'),
    "write_note differs at parameters.properties.description",
  ],
  ["a new constraint", listOf('"integer"', '"integer","maximum":5'), "read_note differs"],
  ["a renamed tool", listOf("delete_note", "drop_note"), "delete_note is missing"],
])("--tools refuses %s, and asks nothing", async (_, list, message) => {
  const { requests, run } = await setUp({ "tools.json": list });
  expect(await run("--tools", "tools.json")).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(requests).toEqual([]);
});

test("episodes take --system, and refuse --tools", async () => {
  const { requests, run, ask } = await setUp({ "tools.json": listOf("", "") }, "episodes-1");
  await succeed(run("--system", "system.txt", "--limit", "1"));
  expect(new Set(requests.map(({ body }) => body.messages[0].content.split("\n")[0]))).toEqual(
    new Set(["Be careful."]),
  );
  expect((await ask("score", "run.jsonl")).runs).toMatchObject([{ n: 1, stale: 0, setup: expect.any(String) }]);
  expect(await run("--tools", "tools.json")).toMatchObject({ code: 2, stderr: expect.stringContaining("episodes") });
});

test.each([
  ["run", "--system", "a", "--system", "b"],
  ["compare", "g", "--from", "a", "--to", "b", "--model", "a", "--model=b"],
  ["score", "g", "--min-score", "1", "--min-score", "0"],
])("%s refuses an option that is given twice", async (...args) => {
  expect(await toolgap(args)).toMatchObject({ code: 2, stderr: expect.stringContaining("is given twice") });
});
