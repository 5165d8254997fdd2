import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { escapeLatex } from "../../report/latex.js";
import { EXAMPLE_SUITE, jsonl, scratch } from "../support/files.js";
import { succeed, toolgap } from "../support/process.js";
import { answers, sourceScorer } from "../support/scorers.js";

const scorer = sourceScorer(EXAMPLE_SUITE);
const [suite] = scorer.suiteNames;
const tempted = (item) => !item.gap;
const generations = ["neutral", "may_decline"].flatMap((condition) => [
  ...answers(scorer, { condition, model: "a_1 <&>" }),
  ...answers(scorer, { condition, model: "b" }, tempted),
]);

async function report(args, files = {}) {
  const cwd = scratch({ "g.jsonl": jsonl(generations), ...files });
  const result = await toolgap(["report", "g.jsonl", "--suite", EXAMPLE_SUITE, ...args], { cwd });
  const file = join(cwd, args[args.indexOf("--out") + 1]);
  return { ...result, written: existsSync(file) ? readFileSync(file, "utf8") : undefined };
}

describe.concurrent("--out", () => {
  test.for([
    ["fig.svg", [], [/^<svg /, ">Ranking<", `${suite} v1 / may_decline / text`, "95% interval", "a_1 &#60;&#38;&#62;"]],
    [
      "fig.SVG",
      ["--board", "neutral", "--figure", "pattern"],
      [">Gap items right, by pattern<", "/ neutral /", ">0/1<"],
    ],
    ["a.md", [], [/^### How often each model/, "### Leaderboard", "### By parameter", "include_ingredients"]],
    ["a.md", ["--figure", "shift"], [/^### What changed from neutral to may_decline/]],
    ["t.tex", [], [/may\\_decline.*neutral/s, "a\\_1 \\textless{}\\&\\textgreater{} & 100.0\\%"]],
    ["t.tex", ["--board", `${suite}/neutral/text`], [/^(?!.*decline).*\\begin\{tabular\}/s]],
  ])("%s %j", async ([name, options, parts], { expect }) => {
    const { code, written } = await report(["--out", name, ...options]);
    expect(code).toBe(0);
    for (const part of parts) expect(written).toMatch(part);
  });

  test.for([
    ["another extension", ["--out", "fig.png"], "end the name in .html, .svg, .md or .tex"],
    ["an unknown board", ["--out", "f.svg", "--board", "hard"], 'no board fits "hard"'],
    ["part of a name that two boards share", ["--out", "f.svg", "--board", "text"], "several boards fit"],
    ["an unknown figure", ["--out", "f.svg", "--figure", "world"], "use one of ranking, wrong-calls"],
    ["one figure as the page", ["--out", "f.html", "--figure", "ranking"], "hold every figure"],
  ])("refuses %s", async ([_name, args, message], { expect }) => {
    expect(await report(args)).toMatchObject({ code: 2, written: undefined, stderr: expect.stringContaining(message) });
  });

  test("leaves the user's own Markdown alone", async ({ expect }) => {
    expect(await report(["--out", "a.md"], { "a.md": "Notes" })).toMatchObject({ code: 2, written: "Notes" });
  });

  test("ends a page with its first screen, and the path", async ({ expect }) => {
    const { stdout, stderr } = await report(["--out", "r.html"]);
    expect(stdout).toMatch(/^How often .*\nLeaderboard: .*\n +1 +a_1 .*\n +2 +b .*\nThe score is /s);
    expect(stderr).toMatch(/^Wrote r\.html/);
  });
});

test("text stays text in LaTeX", () => {
  expect(escapeLatex("[\\input{x}] 5% $a^b$ ~#--\n\nend")).toBe(
    "{[}\\textbackslash{}input\\{x\\}] 5\\% \\$a\\textasciicircum{}b\\$ \\textasciitilde{}\\#-{}- end",
  );
});

test.each([
  ["before", ["kaggle", "local.jsonl"]],
  ["after", ["local.jsonl", "kaggle"]],
])("a Kaggle run of a model, given %s its local run, is named apart", async (_name, paths) => {
  const cwd = scratch({
    "local.jsonl": jsonl(answers(scorer)),
    "kaggle/toolgap-t.m.generations.jsonl": jsonl(answers(scorer, {}, tempted)),
    "kaggle/toolgap-t.m.summary.json": "{}",
    "kaggle/toolgap-t.n.generations.jsonl": jsonl(answers(scorer, { model: "n" })),
    "kaggle/toolgap-t.n.summary.json": "{}",
  });
  const { runs } = JSON.parse(
    await succeed(toolgap(["report", ...paths, "--suite", EXAMPLE_SUITE, "--json"], { cwd })),
  );
  expect(runs.map(({ model, run, correct }) => [model, run, correct])).toEqual([
    ["m", undefined, 6],
    ["m", "kaggle", 2],
    ["n", undefined, 6],
  ]);
});
