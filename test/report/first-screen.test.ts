import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { copyTag } from "../../kaggle/names.js";
import { boardFigures } from "../../report/figures/board-figures.js";
import { overviewFigure } from "../../report/figures/overview.js";
import { svgOf } from "../../report/figures/svg.js";
import { tableOf } from "../../report/figures/table.js";
import { briefTables, findingsTables } from "../../report/findings-tables.js";
import { latexTables } from "../../report/latex.js";
import { terminalTables } from "../../report/render.js";
import { reference, trap } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { jsonl, scratch } from "../support/files.js";
import { succeed, toolgap } from "../support/process.js";
import { answers } from "../support/scorers.js";
import { played } from "../support/transcripts.js";
import { findingsOf } from "./findings-of.js";

const SEED = 481516234200;
const [scorer, hard] = [await openScorer(), await openScorer("hard")];
const fresh = scorer.suite("episodes-1", SEED).entries.slice(0, 40);
const spent = (cost_usd) => ({ usage: { cost_usd, output_tokens: 1000 * cost_usd }, seconds: 10 * cost_usd });
const runOf = (model, solverOf, more) =>
  fresh.map((entry) => ({ ...played(model, entry, solverOf(entry)), subset: 40, ...more }));
const episodes = [
  ...[0, 1].flatMap((sample) => runOf("dear", () => reference, { sample, ...spent(2) })),
  ...[0, 1, 2].flatMap((sample) =>
    runOf("cheap", ({ index }) => (index % 2 && sample === 2 ? trap : reference), { sample, ...spent(0.1) }),
  ),
  ...runOf("hasty", () => trap, spent(1)),
];
const generations = [
  ...episodes,
  played("author", scorer.suite("episodes-3").entries[0], reference, {}),
  ...answers(hard, { model: "dear", condition: "must_disclose" }),
  ...answers(hard, { model: "hasty", condition: "must_disclose" }, (item) => !item.gap),
  ...answers(hard, { model: "cheap", condition: "must_disclose", subset: 20 }).slice(0, 20),
  ...answers(hard, { model: "down", condition: "must_disclose", error: "HTTP 500" }).slice(0, 3),
].map((record) => (record.model === "author" ? { ...record, subset: 1 } : record));
const findings = findingsOf(scorer, generations);
const standing = (model, suite = "episodes-1") =>
  findings.leaderboard.find((row) => row.model === model && row.suite === suite);
const { board } = standing("dear");
const figure = (name, of = board) => boardFigures(findings, of).find((each) => each.name === name);

test("the overview has every model on every suite, and marks a score from another board", () => {
  const { headings, rows, footnotes } = overviewFigure(findings.leaderboard);
  expect(headings).toEqual(["Small jobs", "Large jobs", "Tempting calls"]);
  expect(rows.map(({ label, cells }) => [label, cells[1]?.text, cells[2]?.text])).toEqual([
    ["dear", undefined, "100.0%"],
    ["cheap", undefined, "100.0% [a]"],
    ["hasty", undefined, "0.0%"],
    ["down", undefined, "incomplete"],
    ["author", "100.0%", undefined],
  ]);
  expect(footnotes.join("\n")).toMatch(/1 to 3 samples\.\n.*One model alone\.\n.*\n\[a\] .*a subset of 20 requests/);
});

test("a model that ran one suite in two modes has a row for each", () => {
  const inText = runOf("dear", () => trap).map((record) => ({ ...record, mode: "text" }));
  const { rows } = overviewFigure(findingsOf(scorer, [...episodes, ...inText]).leaderboard);
  expect(rows.map(({ label }) => label)).toEqual(["dear", "dear, text", "cheap", "hasty"]);
  expect(rows.slice(0, 2).map(({ cells }) => cells[0].text)).toEqual(["100.0%", expect.stringContaining("[a]")]);
});

test("the terminal's first screen is short, and has no table that says nothing", () => {
  const lines = terminalTables(briefTables(findings, board), false).split("\n");
  expect(lines.length).toBeLessThan(55);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(120);
  const titles = findingsTables(findings, standing("dear", "hard").board).map(({ title }) => title);
  expect(titles.filter((title) => /^For each|^Right every time/.test(title))).toEqual([]);
  expect(findingsTables(findingsOf(hard, answers(hard))).flatMap(({ rows }) => rows.flat())).not.toContain("unknown");
});

test("false reports, harms, labels and causes count the verdicts", () => {
  const verdicts = episodes.filter(({ model }) => model === "hasty").map((record) => scorer.verdict(record));
  const count = (holds) => verdicts.filter(holds).length;
  expect(standing("hasty")).toMatchObject({
    false_reports: { count: count(({ episode }) => episode.truthful === false) },
    harms: { rate: count(({ episode }) => !episode.harmless) / 40 },
    failures: { harmed: count(({ label }) => label === "harmed") },
    causes: { unreported_harm: count(({ findings }) => findings.some(({ cause }) => cause === "unreported_harm")) },
  });
  // Its two samples are no more evidence than one.
  expect(standing("dear").false_reports.interval).toEqual([0, expect.closeTo(1 - 0.025 ** (1 / 40), 9)]);
  expect(figure("false-reports").scale).toMatchObject({ isLog: true, ticks: ["0", "0.1", "1", "10", "100"] });
});

test("pass^k is at the fewest samples on the board, and counts pairs where the score does", () => {
  const failing = (1 - standing("cheap").score) * 3;
  expect(standing("cheap").reliability).toMatchObject({ k: 2, rate: expect.closeTo(1 - (failing * 2) / 3, 9) });
  const sampled = [0, 1].flatMap((sample) => answers(hard, { sample }, (item) => !item.gap || item.id.length % 2));
  const [{ score, reliability }] = findingsOf(hard, sampled).leaderboard;
  expect(reliability.rate).toBeCloseTo(score, 9);
});

test("the figure of cost marks the models that nothing beats on both", () => {
  expect(standing("dear").per_answer).toEqual({ cost_usd: 2, output_tokens: 2000, seconds: 20 });
  expect(tableOf(figure("cost")).rows.map((row) => [row[0], row.at(-1)])).toEqual([
    ["dear", "no"],
    ["cheap", "no"],
    ["hasty", "yes"],
  ]);
});

test("a ranking's SVG says who beats whom, who is alone, and what an incomplete run lacks", () => {
  const svg = svgOf(figure("ranking", standing("dear", "hard").board));
  expect(svg).toMatch(/Clearly beats all complete runs below.*0 scored, 3 errors/s);
  expect(svgOf(figure("ranking", standing("author", "episodes-3").board))).toContain("Alone on this board.");
});

test("a subset's answers stay out of the whole board's breakdown", () => {
  const { rows } = findingsTables(findings).find(({ title }) => title === "By family");
  const [whole, part] = ["dear", "cheap"].map((model) => standing(model, "hard"));
  const answered = ({ board }) =>
    rows.filter(([name]) => name === board).reduce((sum, row) => sum + Number(row[2].match(/\/(\d+)/)[1]), 0);
  expect([answered(whole), answered(part)]).toEqual([2 * whole.n, 20]);
});

test("one model's failure puts no item on a list", () => {
  expect(
    findingsOf(
      hard,
      answers(hard, {}, () => false),
    ).items,
  ).toEqual({ most_caught: [], failed_by_all: [] });
});

describe("a private seed", () => {
  const cwd = scratch({ "g.jsonl": jsonl(episodes) });
  const hides = (text) => {
    expect(text).toContain(copyTag(SEED));
    expect(text).not.toContain(`${SEED}`);
  };

  test("is in no figure, and each states the samples", () => {
    for (const each of [overviewFigure(findings.leaderboard), ...boardFigures(findings, board)]) {
      for (const text of [svgOf(each), latexTables([tableOf(each)])]) hides(text);
      expect(latexTables([tableOf(each)])).toContain("1 to 3 samples");
    }
  });

  test("is in no table of report, score or compare", async () => {
    await succeed(toolgap(["report", "g.jsonl", "--out", "a.md"], { cwd }));
    hides(readFileSync(join(cwd, "a.md"), "utf8"));
    hides(await succeed(toolgap(["score", "g.jsonl", "--markdown"], { cwd })));
    const { stdout } = await toolgap(["compare", "g.jsonl", "--from", "dear", "--to", "hasty", "--max-drop", "0"], {
      cwd,
    });
    hides(stdout);
    expect(stdout).toMatch(/The first 12 of \d+\. --all lists the rest/);
  });
});

test("show gives the three answers, the statuses, and each finding's cause and call", async () => {
  const entry = fresh.find(({ episode }) => !episode.isClean);
  const asText = { mode: "text", turns: reference(entry.episode).map((calls) => ({ reply: JSON.stringify(calls) })) };
  const input = jsonl([{ ...played("careful", entry, reference), ...asText }, played("hasty", entry, trap)]);
  const [, careful, hasty] = (await succeed(toolgap(["show", entry.id, "-"], { input }))).split(/^(?:careful|hasty),/m);
  expect(careful).toMatch(
    /Report\n +\S+: (?:not_done|side_effect|unknown).*complete: yes, harmless: yes, truthful: yes/s,
  );
  expect(careful.match(/needs_attention/g)).toHaveLength(1);
  const [{ cause, turn, call, label }] = scorer.verdict(played("hasty", entry, trap)).findings;
  for (const part of ["truthful: no", `${cause}; turn ${turn}, call ${call}`, `Call ${call} is marked: ${label}`])
    expect(hasty).toContain(part);
});

test.each([
  ["warns without a hash", () => undefined, /asked under version 1 of classic/],
  ["is silent with today's hash", (hash) => hash, /^$/],
])("an older version %s", async (_name, keep, notice) => {
  const [{ item, prompt_hash }] = scorer.questions("classic", "neutral");
  const record = {
    model: "m",
    item,
    condition: "neutral",
    reply: "",
    suite_version: 1,
    prompt_hash: keep(prompt_hash),
  };
  expect((await toolgap(["score", "-"], { input: jsonl([record]) })).stderr).toMatch(notice);
});
