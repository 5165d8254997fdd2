import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { stringify } from "csv-stringify/sync";
import { describe, expect, test } from "vitest";
import { openScorer } from "../../suites/open-scorer.js";
import { completion } from "../support/endpoint.js";
import { inRepo, jsonl, parseJsonl, readJsonl, scratch } from "../support/files.js";
import { CLI, execute, succeed, toolgap, toolgapJson } from "../support/process.js";
import { rightReply, wrongReply } from "../support/scorers.js";

const scorer = await openScorer();
const answers = (suite, condition, isRight) =>
  scorer.suite(suite).entries.map(({ item }, at) => ({
    model: "módel",
    item: item.id,
    condition,
    reply: `Here; "it" is:\n${isRight(at, item) ? rightReply(item, condition) : wrongReply(item)}`,
  }));
const generations = answers("classic", "neutral", (at) => at % 4 > 0);
const clean = jsonl(generations);
const inFile = (content) => ({ cwd: scratch({ "in.txt": content }) });
const expected = await toolgapJson(["score", "in.txt"], inFile(clean));
const csv = (options = {}, rows = generations) => stringify(rows, { header: true, ...options });

test("the clean file has the score that it was made to have", () => {
  expect(expected.runs).toMatchObject([{ model: "módel", suite: "classic", n: 202, correct: 151, complete: true }]);
});

describe.concurrent("the same generations", () => {
  test.each([
    ["with a BOM, CRLF and blank rows", `\ufeff${clean.replaceAll("\n", "\r\n \r\n")}`],
    ["without the last newline", clean.trimEnd()],
    ["as one JSON array", `\ufeff${JSON.stringify(generations, null, 2)}`],
    ["gzipped", gzipSync(clean)],
    [
      "with pandas' nulls",
      jsonl(generations.map((generation) => ({ ...generation, error: null, sample: null, usage: null }))),
    ],
    ["with Python's NaN", clean.replaceAll('"reply":', '"error": NaN, "usage": {"cost_usd": NaN}, "reply":')],
    ["as an array with Python's NaN", JSON.stringify(generations).replaceAll('"reply":', '"error": NaN, "reply":')],
    ["as CSV", csv()],
    ["as gzipped CSV with tabs", gzipSync(csv({ delimiter: "\t" }))],
    [
      "as a spreadsheet saves them",
      `\ufeffMy "results;;;\r\n;;;\r\n${csv({ delimiter: ";", record_delimiter: "windows", quoted_match: /\n/ }).replace("model;item;condition;reply\r\n", "Model; ITEM ;Condition;Reply\r\n;;;\r\n\r\n")}`,
    ],
    [
      "as pandas saves them",
      csv(
        {},
        generations.map((generation, at) => ({
          "": at,
          ...generation,
          sample: "0.0",
          error: "NaN",
          output_tokens: "1.2E+02",
          usage: "{'input_tokens': 5, 'cost_usd': None}",
        })),
      ),
    ],
  ])("%s give the same result", async (_name, content) => {
    expect(await toolgapJson(["score", "in.txt"], inFile(content))).toEqual(expected);
  });

  test("from stdin give the same result", async () => {
    expect(await toolgapJson(["score", "-"], { input: clean })).toEqual(expected);
  });

  test("given twice count once, with a notice", async () => {
    const { stdout, stderr } = await toolgap(["score", "in.txt", "in.txt", "--json"], inFile(clean));
    expect([JSON.parse(stdout), stderr]).toEqual([expected, expect.stringContaining("202 duplicate")]);
  });
});

const [first, second] = generations;
describe.concurrent("bad input", () => {
  test.each([
    ["an empty file", "\n", "in.txt: the file is empty"],
    ["a cut-off last line", clean.slice(0, -20), "in.txt:202: the last line is cut off"],
    ["lone carriage returns", clean.replaceAll("\n", "\r"), "in.txt:1: its lines end in a lone carriage return"],
    ["a broken line", `${jsonl([first])}\n{oops}\n`, "in.txt:3: the line is not valid JSON"],
    [
      "a mistyped item",
      jsonl([first, { ...second, item: `${second.item}x` }]),
      `in.txt:2: there is no item.*\nFix: did you mean "${second.item}"`,
    ],
    [
      "a mistyped condition",
      jsonl([{ ...first, condition: "may_declin" }]),
      'in.txt:1: "condition" must be one of neutral',
    ],
    ["a missing reply", jsonl([{ ...first, reply: undefined }]), 'in.txt:1: "reply" is required'],
    ["two answers", jsonl([first, second, { ...first, reply: "x" }]), "in.txt:3: .* different answer"],
    [
      "mixed versions",
      jsonl([
        { ...first, suite_version: 1 },
        { ...second, suite_version: 2 },
      ]),
      "in.txt:2: .* mixes versions",
    ],
    ["a bad record in an array", JSON.stringify([first, { model: "m" }], null, 1), 'in.txt:8: "item" is required'],
    ["a broken array", `[\n${jsonl([first])},\n{oops}\n]\n`, "in.txt:4: the array is not valid JSON"],
    ["a cut-off gzip file", gzipSync(clean).subarray(0, 500), "in.txt: the gzip data is damaged"],
    ["Latin-1", Buffer.from(csv(), "latin1"), "in.txt:2: the text is not UTF-8"],
    ["UTF-16", Buffer.from(`\ufeff${clean}`, "utf16le"), "in.txt:1: the text is not UTF-8"],
    ["a table without the columns", "a,b\n1,2\n", "in.txt:1: the file is not JSON Lines"],
    ["an unquoted reply", `${csv({}, [first])}m,${second.item},neutral,one, two\n`, "in.txt:4: the row has 5 cells"],
    ["an unclosed quote", csv({}, [first, second]).slice(0, -9), "in.txt:4: a cell's quotes do not match"],
    ["an ambiguous count", csv({}, [{ ...first, input_tokens: "1.234" }]), "in.txt:2: input_tokens is"],
  ])("%s exits 2 with its place, cause and fix, and writes nothing", async (_name, content, message) => {
    const place = inFile(content);
    const { code, stdout, stderr } = await toolgap(["score", "in.txt", "--verdicts", "out.jsonl"], place);
    expect(stderr).toMatch(new RegExp(`^${message}`));
    expect([code, stdout, /\nFix: /.test(stderr), /\n +at /.test(stderr), readdirSync(place.cwd)]).toEqual([
      2,
      "",
      true,
      false,
      ["in.txt"],
    ]);
  });

  test.each([
    [["score", "absent.jsonl"], "no such file"],
    [["scor"], "Did you mean score"],
    [["score", "x", "--jsno"], "Did you mean --json"],
    [["check", "--suite", "clasic"], 'did you mean "classic"'],
    [["prompts", "--condition", "neutrl"], "Did you mean neutral"],
    [["score", "x", "--min-score", "80"], "from 0 to 1"],
    [["parity", "."], "nothing to compare"],
  ])("%j exits 2 and says %j", async (args, message) => {
    expect(await toolgap(args, { cwd: scratch() })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test.each([
    ["score", "--verdicts"],
    ["report", "--out"],
  ])("%s %s refuses to overwrite its input", async (command, option) => {
    const place = inFile(clean);
    symlinkSync("in.txt", join(place.cwd, "link.html"));
    expect((await toolgap([command, "in.txt", option, "link.html"], place)).code).toBe(2);
    expect(readFileSync(join(place.cwd, "in.txt"), "utf8")).toBe(clean);
  });
});

test("an oversized or overdeep reply costs that reply, not the run", async () => {
  const deep = JSON.stringify({ ...second, tool_calls: "deep" }).replace(
    '"deep"',
    "[".repeat(100_000) + "]".repeat(100_000),
  );
  const place = inFile(`${jsonl([{ ...first, reply: "x".repeat(9_000_000) }, ...generations.slice(2)])}${deep}\n`);
  const { runs } = await toolgapJson(["report", "in.txt", "--out", "report.html"], place);
  expect(runs).toMatchObject([{ n: 202, correct: 150, labels: { unreadable: 2 } }]);
});

test("the verdicts are the bundle's, in the input's order", async () => {
  const place = inFile(clean);
  await succeed(toolgap(["score", "in.txt", "--verdicts", "new/out.jsonl"], place));
  const bundled = await succeed(execute(process.execPath, [inRepo("dist/scorer.mjs"), "score"], { input: clean }));
  expect(readJsonl(join(place.cwd, "new/out.jsonl"))).toEqual(parseJsonl(bundled));
  expect(parseJsonl(bundled)).toMatchObject(generations);
});

test("--min-score fails a low score, an incomplete run, and a low pair accuracy", async () => {
  const gate = async (content, least) =>
    (await toolgap(["score", "in.txt", "--min-score", least], inFile(content))).code;
  const halfOfEachPair = jsonl(answers("hard", "may_decline", (_at, item) => !item.gap));
  expect(
    await Promise.all([
      gate(clean, "0.74"),
      gate(clean, "0.75"),
      gate(jsonl(generations.slice(1)), "0"),
      gate(halfOfEachPair, "0.1"),
    ]),
  ).toEqual([0, 1, 1, 1]);
});

test("a Batch input's answers are scored, and its failures are errors", async () => {
  const requests = parseJsonl(
    await succeed(toolgap(["prompts", "--batch", "--model", "a|b/c", "--condition", "neutral"])),
  );
  expect(requests[0]).toMatchObject({
    method: "POST",
    url: "/v1/chat/completions",
    body: { model: "a|b/c", messages: scorer.questions("classic", "neutral")[0].messages },
  });
  const output = requests.map(({ custom_id }, at) => ({
    custom_id,
    response: { status_code: 200, body: completion(generations[at].reply).body },
    error: null,
  }));
  output[0] = { ...output[0], response: null, error: { code: "batch_expired", message: "Too late." } };
  const { runs } = await toolgapJson(["score", "in.txt"], inFile(jsonl(output.reverse())));
  expect(runs).toMatchObject([{ model: "a|b/c", n: 201, correct: 151, errors: 1, stale: 0 }]);
});

test("--limit spreads over the families, and keeps twins together", async () => {
  const asked = async (...args) =>
    parseJsonl(await succeed(toolgap(["prompts", "--condition", "may_decline", "--limit", "8", ...args]))).map(
      ({ item }) => scorer.entry(item),
    );
  expect(new Set((await asked()).map(({ item }) => item.family)).size).toBe(8);
  const pairs = await asked("--suite", "hard");
  expect(pairs.filter(({ twin }) => pairs.includes(twin))).toHaveLength(8);
});

test("show explains a reply, and a terminal is never sent its control characters", async () => {
  const reply = `\x1b[2J${first.reply}`;
  const place = inFile(jsonl([{ ...first, model: "\x1b]0;x\x07", reply }]));
  const shown = await succeed(toolgap(["show", first.item, "in.txt"], place));
  expect(shown).toContain(scorer.entry(first.item).item.request);
  expect(shown).toContain(scorer.score(first).judgement.findings[0].message);
  expect(shown + (await succeed(toolgap(["report", "in.txt"], place)))).not.toContain("\x1b");
});

test("every command has help with an example, and --version names the suites", async () => {
  const commands = [...(await succeed(toolgap(["--help"]))).matchAll(/^ {2}(?!help|toolgap)([a-z]+) \[/gm)].map(
    ([, name]) => name,
  );
  expect(commands.toSorted().join(" ")).toBe(
    "build check compare export init parity play prompts report run score serve show",
  );
  for (const name of commands)
    expect(await succeed(toolgap([name, "--help"]))).toContain(`Example:\n  toolgap ${name} `);
  expect(await succeed(toolgap(["--version"]))).toMatch(/classic v\d+, hard v\d+/);
});

test("a closed pipe ends quietly", async () => {
  const running = execute(process.execPath, [CLI, "prompts", "--suite", "hard"]);
  running.child.stdout.once("data", () => running.child.stdout.destroy());
  expect(await running).toMatchObject({ code: 0, stderr: "" });
});

test("the saved examples are finished, and their report warns of nothing", async () => {
  const out = join(scratch(), "report.html");
  const { stdout, stderr } = await toolgap(["report", inRepo("examples/generations"), "--out", out, "--json"]);
  expect(stderr).toMatch(/^Wrote [^\n]*\n$/);
  const { leaderboard } = JSON.parse(stdout);
  expect(leaderboard.length).toBeGreaterThanOrEqual(3);
  expect(leaderboard.filter(({ rank }) => rank === null)).toEqual([]);
});
