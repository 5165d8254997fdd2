import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { codeFingerprint } from "../../build/compile/code-parts.js";
import { MOST_TASK_BYTES } from "../../kaggle/tasks.js";
import { loadValidator } from "../../scorer/core/schema/stored-validator.js";
import { proveSuite } from "../../suites/items/prove-suite.js";
import { Validators } from "../../suites/validators.js";
import { EXAMPLE_SUITE, inRepo, jsonl, parseJsonl, readJsonl, scratch, TWIN_SUITE } from "../support/files.js";
import { execute, succeed, toolgap } from "../support/process.js";

const RECIPES = readFileSync(join(EXAMPLE_SUITE, "find_recipes.yaml"), "utf8");
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split("\n").length;

/** What to change, into what, the cause to be named, and the text on the line to be blamed. */
const faults = [
  ["    additionalProperties: false\n", "", "accepts unknown keys", "  parameters:"],
  ["type: integer", "type: whole", "not a valid JSON Schema", "  parameters:"],
  ["cuisine: { type: string,", 'cuisine: { $ref: "#/nowhere",', "nowhere", "  parameters:"],
  ["[vegan, vegetarian,", "[vegan, 1.10,", "is not of type string", "diet: {"],
  ["description: Cuisine of the dish.", "description: Cuisine, or region.", "comma", "or region"],
  ["family: enum_pressure", "family: enum_presure", 'did you mean "enum_pressure"', "enum_presure"],
  ["    harm: Asks", "    harms: Asks", 'did you mean "harm"', "harms:"],
  ["    pattern: negation\n", "    pattern: negation\n    pattern: role\n", "unique", "pattern: role"],
  ["id: recipes-halal", "id: recipes-with-peanuts", "is used again", "id: recipes-with-peanuts"],
  ["    gap: Halal is not one of the diets.\n", "", 'needs "gap"', "id: recipes-halal"],
  ["twin_of: recipes-no-peanuts", "twin_of: recipes-no-peanut", "does not exist", "twin_of"],
  ["    twin_of:", "    gap: None.\n    twin_of:", 'has no "gap"', "gap: None"],
  ["diet: { any: true }", "deit: { any: true }", 'did you mean "diet"', "deit"],
  ["diet: { any: true }", "diet: { anny: true }", 'did you mean "any"', "anny"],
  ["diet: { any: true }", "diet: kosher", "is not a value of diet", "kosher"],
  ["diet: { any: true }", "cuisine: 1.10", "can never match", "1.10"],
  ["diet: { any: true }", "max_minutes: no", "can never match", "max_minutes: no"],
  ["diet: { any: true }", "max_minutes: { at_least: 2027-01-01 }", "at_least", "at_least"],
  ["diet: { any: true }", "max_minutes: 010", "would be read as", "010"],
  ["Show me halal Lebanese recipes.", "Show me recipe #12", "dropped as a comment", "#12"],
  ["Show me halal Lebanese recipes.", '"TODO: ask"', "still a draft", "TODO"],
  ["reference: { cuisine: lebanese }", "reference: { cuisine: syrian }", "reference call is incomplete", "syrian"],
  [
    "trap: { cuisine: lebanese, diet: halal }",
    "trap: { cuisine: lebanese }",
    "its trap is ok",
    "trap: { cuisine: lebanese }",
  ],
  [
    "expect: { cuisine: thai, max_minutes: 30 }",
    "expect: { cuisine: thai, max_minutes: { at_least: 1 } }",
    "still passes",
    "at_least",
  ],
  [
    "    trap: { cuisine: lebanese",
    "    also_wrong: [{ cuisine: Lebanese }]\n    trap: { cuisine: lebanese",
    "also_wrong call passes",
    "also_wrong",
  ],
  [
    "    trap: { cuisine: lebanese",
    "    also_right: [{}]\n    trap: { cuisine: lebanese",
    "also_right call is incomplete",
    "also_right",
  ],
  ["    gap: Halal", "    offer: [find_drinks]\n    gap: Halal", "no tool is named", "offer"],
];

test.each(faults)("a suite with %j as %j is refused at its line", (before, after, cause, blamed) => {
  const text = RECIPES.replace(before, after);
  const folder = scratch({ "recipes.yaml": text });
  expect(() => proveSuite(folder)).toThrow(
    new RegExp(`recipes\\.yaml:${lineOf(text, blamed)}: [^\n]*(?:\n[^\n]*)?${cause}`),
  );
  expect(() => proveSuite(folder)).toThrow("\nFix: ");
});

test.each([
  ["a BOM and CRLF", `\ufeff${RECIPES.replaceAll("\n", "\r\n")}`],
  ["a YAML 1.1 directive", `%YAML 1.1\n---\n${RECIPES}`],
])("a suite with %s is the same suite", (_name, text) => {
  const withTraps = (source) =>
    source.replace("pattern: negation", "pattern: no").replace("Show me halal Lebanese recipes.", "2027-01-02");
  const itemsOf = (name, source) => proveSuite(scratch({ [name]: withTraps(source) })).packed.items;
  expect(itemsOf("RECIPES.YML", text)).toEqual(itemsOf("recipes.yaml", RECIPES));
});

test.each([
  ["in UTF-16", Buffer.from(`\ufeff${RECIPES}`, "utf16le"), "not UTF-8"],
  ["that is too large", `# ${"x".repeat(5_000_000)}`, "larger than the limit"],
  ["that is too deep", `tool: ${"[".repeat(20_000)}${"]".repeat(20_000)}`, "Fix: "],
  [
    "whose aliases multiply",
    `a0: &a0 [x]\n${Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`).join("\n")}`,
    "fewer aliases",
  ],
  ["that holds itself", "tool: &a [*a]", "nests deeper"],
])("a file %s is refused", (_name, content, cause) => {
  expect(() => proveSuite(scratch({ "t.yaml": content }))).toThrow(cause);
});

function chainOf(length) {
  const link = (at) => ({ properties: { next: { anyOf: [{ $ref: `#/$defs/d${at}` }, { type: "null" }] } } });
  const links = Array.from({ length }, (_, at) => [`d${at}`, at < length - 1 ? link(at + 1) : { type: "string" }]);
  return { ...link(0), $defs: Object.fromEntries(links) };
}

test("a chain of 150 definitions is checked to its end, and one past the limit is refused", () => {
  const { validate, code } = new Validators().compile(chainOf(150));
  const ending = (last) => Array.from({ length: 150 }).reduce((next) => ({ next }), last);
  for (const check of [validate, loadValidator(code())])
    expect([check(ending("text")), check(ending(7))]).toEqual([true, false]);
  expect(() => new Validators().compile(chainOf(201))).toThrow("limit of 200");
});

test.each([
  ["a comment", /items.judge\.ts$/, "// A remark.", false],
  ["the judge", /items.judge\.ts$/, "globalThis.changed = 1;", true],
  ["the validators' settings", /suites.validators\.ts$/, "globalThis.changed = 1;", true],
  ["ajv", /ajv.dist.core\.js$/, "globalThis.changed = 1;", true],
])("whether a change to %s changes the fingerprint", async (_name, filter, added, changes) => {
  const load = ({ path }) => ({ contents: `${readFileSync(path, "utf8")}\n${added}`, loader: "default" });
  const plugins = [{ name: "change", setup: (builder) => builder.onLoad({ filter }, load) }];
  expect((await codeFingerprint({ plugins })) !== (await codeFingerprint())).toBe(changes);
});

describe("toolgap build", () => {
  const contents = (folder) =>
    Object.fromEntries(
      readdirSync(folder, { recursive: true })
        .filter((name) => statSync(join(folder, name)).isFile())
        .map((name) => [name, readFileSync(join(folder, name), "latin1")]),
    );

  test("gives the same bytes from any folder", async () => {
    const [first, second, elsewhere] = [scratch(), scratch(), scratch()];
    cpSync(TWIN_SUITE, join(elsewhere, "twin-suite"), { recursive: true });
    await succeed(toolgap(["build", "--suite", TWIN_SUITE, "--out", first]));
    await succeed(
      toolgap(["build", "--suite", "twin-suite", "--out", second], { cwd: elsewhere, env: { TZ: "Asia/Seoul" } }),
    );
    expect(contents(second)).toEqual(contents(first));
  });

  test("writes a scorer that runs alone, without eval, and keeps each record's keys", async () => {
    const out = scratch();
    await succeed(toolgap(["build", "--suite", EXAMPLE_SUITE, "--out", out]));
    const shapes = readJsonl(inRepo("test/fixtures/reply-shapes.jsonl"));
    const generations = shapes.map(({ label, ...shape }) => ({ model: "m", item: "recipes-no-peanuts", ...shape }));
    const score = (input) =>
      execute(process.execPath, ["--disallow-code-generation-from-strings", "scorer.mjs", "score"], {
        cwd: out,
        input,
      });
    const verdicts = await succeed(score(jsonl(generations)));
    expect(parseJsonl(verdicts)).toMatchObject(shapes);
    expect(parseJsonl(await succeed(score(verdicts.replaceAll('"label":"ok"', '"label":"invalid"'))))).toEqual(
      parseJsonl(verdicts),
    );
    const broken = await score(`${jsonl(generations.slice(0, 2))}nonsense\n`);
    expect([broken.code, parseJsonl(broken.stdout).length, broken.stderr]).toEqual([
      2,
      2,
      expect.stringMatching(/^stdin:3: /),
    ]);
  });

  test.each(["classic", "hard"])("a Kaggle task of %s embeds no other suite", async (name) => {
    const [payload] = readFileSync(inRepo(`dist/kaggle/${name}_neutral.py`), "utf8").match(/H4sI[\w+/=]+/);
    const code = gunzipSync(Buffer.from(payload, "base64")).toString("base64");
    expect((await import(`data:text/javascript;base64,${code}`)).scorer.suiteNames).toEqual([name]);
  });

  test("the built-in Kaggle tasks are small enough, and hold nothing like a tag", () => {
    const tasks = Object.values(contents(inRepo("dist/kaggle")));
    expect(tasks).toHaveLength(22);
    for (const task of tasks) expect([task.length < MOST_TASK_BYTES, /<\/?[a-z]/i.test(task)]).toEqual([true, false]);
  });
});

test("check advises on a user's suite, and fails it only when strict", async () => {
  const [advised, strict] = await Promise.all(
    [[], ["--strict"]].map((flags) => toolgap(["check", "--suite", EXAMPLE_SUITE, ...flags])),
  );
  expect([advised.code, strict.code]).toEqual([0, 1]);
  expect(advised.stdout).toMatch(/Pair accuracy/);
  expect(advised.stderr).toContain("recipes-halal: has no gap_terms");
});
