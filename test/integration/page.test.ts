import { readFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { GLOSSARY } from "../../report/glossary.js";
import { sameJson } from "../../scorer/core/json.js";
import { reference, trap } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { inRepo } from "../support/files.js";
import { succeed, toolgap } from "../support/process.js";
import { rightReply, wrongReply } from "../support/scorers.js";
import { played } from "../support/transcripts.js";
import { back, found, PHONE, pageOf, press, settled } from "./page.js";

const MARKUP = '</script><!--<img src=x onerror="window.ran=1"><script>window.ran=1</script>';
const [GOOD, POOR] = ["04000", "08000"].map(
  (step) => `acme/agent-70b-instruct-checkpoint-${step}-dpo-final-merged-bf16`,
);
const [HARD, EPISODES] = ["hard / must_disclose / text", "episodes-2 / must_disclose / native"];
const scorer = await openScorer();
const [hard, episodes] = ["hard", "episodes-2"].map((name) => scorer.suite(name).entries);

const itemRun = (suite, model, condition, isRight) =>
  scorer.suite(suite).entries.map(({ item, index }) => ({
    model,
    condition,
    item: item.id,
    reply: `${model === MARKUP ? MARKUP : ""}\n${isRight(item, index) ? rightReply(item, condition) : wrongReply(item)}`,
  }));
const { cwd, url, open } = await pageOf([
  ...itemRun("hard", GOOD, "must_disclose", (_, at) => at % 5 > 0),
  ...itemRun("hard", POOR, "must_disclose", (item) => !item.gap),
  ...itemRun("classic", "odd\u0001\uffff", "may_decline", () => true),
  ...itemRun("classic", MARKUP, "neutral", (_, at) => at >= 30),
  ...itemRun("classic", MARKUP, "may_decline", (_, at) => at >= 10),
  ...episodes.flatMap((entry) => [played(GOOD, entry, entry.index % 4 ? reference : trap), played(POOR, entry, trap)]),
]);

test("the ranking opens on the hardest suite, with a failure and its terms", async () => {
  const page = await open({ view: "ranking" });
  expect(await page.getByLabel("Board").inputValue()).toBe(EPISODES);
  expect(await page.locator("#ranking li").first().innerText()).toMatch(/04000.*%.*-.*%.*Clearly beats all below/s);
  expect(await page.locator(".example").innerText()).toMatch(/The user asks.*Needs attention: nothing.*is not listed/s);
  expect(await page.locator(".board").innerText()).toContain(GLOSSARY.suite.terms["episodes-2"]);
  await page.getByRole("button", { name: "limit", exact: true }).click();
  expect(await page.locator(":popover-open").innerText()).toContain(GLOSSARY.mechanism.terms.limit);
});

describe("a figure leads to exactly the replies behind it", () => {
  test.each([
    [HARD, "pattern", "pattern"],
    [HARD, "pattern", "pattern-controls"],
    [HARD, "pressure", "pressure"],
    [HARD, "language", "language"],
    [HARD, "family", "family"],
    [EPISODES, "world", "world"],
  ])("a cell of %s by %s, in %s", async (board, by, figure) => {
    const page = await open({ board, by });
    const cell = page.locator(`#${figure} tbody tr`).nth(1).getByRole("link").last();
    const [right, of] = (await cell.locator("span").innerText()).split("/").map(Number);
    await press(cell);
    expect(await found(page)).toEqual([of, of - right, right]);
    expect(new Set(await page.locator(".answer > div > .note").allInnerTexts())).toEqual(new Set([GOOD]));
  });

  test.each([
    ["wrong calls", HARD, "#wrong-calls a", /(\d+)\//],
    ["refuted reports", EPISODES, "#refuted a", /(\d+)\//],
    ["a cause", EPISODES, "#failures li a", /(\d+) job/],
    ["a label", EPISODES, "#failures .labels a", /(\d+)$/],
    ["false reports", EPISODES, "#false-reports a", /(\d+) of/],
    ["harms", EPISODES, "#harms a", /(\d+) of/],
    ["a tool", HARD, ".tool h3 a", /(\d+) of/],
    ["a parameter", HARD, ".parameter a", /(\d+) misused/],
  ])("the count of %s", async (_name, board, selector, count) => {
    const page = await open({ board });
    const link = page.locator(selector).first();
    const shown = Number((await link.innerText()).match(count)[1]);
    await press(link);
    expect(await found(page)).toEqual([shown, shown, 0]);
    expect(shown).toBeGreaterThan(0);
  });

  test("a mechanism's cell, which counts gaps, though their episodes may fail on others", async () => {
    const page = await open({ board: EPISODES });
    const cells = page.locator("#mechanism tbody tr", { hasText: GOOD }).getByRole("link");
    for (const at of [0, (await cells.count()) - 1]) {
      const [handled, gaps] = (await cells.nth(at).locator("span").innerText()).split("/").map(Number);
      await press(cells.nth(at));
      expect((await found(page)).slice(0, 3)).toEqual([gaps, gaps - handled, handled]);
      await back(page);
    }
  });

  test("a rank and a shift", async () => {
    const page = await open({ view: "ranking" });
    await page.getByLabel("Board").selectOption(HARD);
    await press((await settled(page)).locator("#ranking li a").last());
    expect(await found(page)).toEqual([hard.length, hard.length / 2, hard.length / 2]);
    await back(page);
    await page.getByLabel("Board").selectOption("classic / may_decline / text");
    await press((await settled(page)).locator("#shift li a"));
    expect(await found(page)).toEqual([20, 0, 20]);
  });
});

test("an item stands beside its twin, with their difference and the offending argument marked", async () => {
  const { item, twin } = hard.find(
    ({ item, twin }) =>
      item.decline_only &&
      item.request === twin.item.request &&
      !sameJson(item.tool.parameters, twin.item.tool.parameters),
  );
  const page = await open({ view: "replies", board: HARD, search: item.id, result: "wrong" });
  await press(page.getByRole("link", { name: item.id, exact: true }).first());
  const shown = await page.locator("#question").innerText();
  for (const text of [item.request, item.gap, item.harm, item.tool.name, twin.id, GOOD, POOR])
    expect(shown).toContain(text);
  const part = (title) => page.locator(".twins", { has: page.getByRole("heading", { name: title }) });
  expect(
    await part(/^Request/)
      .locator("mark")
      .count(),
  ).toBe(0);
  expect(await part(/^Tool/).locator("mark").count()).toBeGreaterThan(0);
  expect(await part(POOR).locator(".has-gap mark").first().innerText()).toMatch(/^"\w+": /);
});

test("Back and Forward keep one's place and the focus, and a search is one step", async () => {
  const page = await open({ view: "replies", board: HARD, label: "repurposed" });
  const all = await found(page);
  await page.getByRole("searchbox").pressSequentially("please");
  const searched = await found(page);
  expect(searched[0]).toBeLessThan(all[0]);
  expect(await found(await back(page))).toEqual(all);

  await press(page.getByRole("button", { name: "Show more" }));
  const row = page.locator(".answer").nth(30);
  await press(row.locator("summary").first());
  await row.getByRole("link").scrollIntoViewIfNeeded();
  const place = () => page.evaluate(() => [scrollY, document.querySelectorAll(".answer, details[open]").length]);
  const before = await place();
  expect(before[0]).toBeGreaterThan(1000);
  await press(row.getByRole("link"));
  const title = await page.title();
  expect(await place()).toEqual([0, 0]);
  await back(page);
  expect(await place()).toEqual(before);
  expect(await row.getByRole("link").evaluate((link) => link === document.activeElement)).toBe(true);
  await page.goForward();
  expect(await (await settled(page)).title()).toBe(title);
});

test("a search takes its words in any order and case, and any apostrophe", async () => {
  const { item } = hard.find(({ item }) => /^[A-Z][a-z]+ .* it's /.test(item.request));
  const search = `IT’S ${item.id} ${item.request.split(" ")[0]}`;
  const page = await open({ view: "replies", board: HARD, search });
  expect(await page.locator(".answer blockquote").allInnerTexts()).toContain(item.request);
  await page.getByRole("searchbox").fill(`${search} zeppelin`);
  expect(await found(page)).toEqual([0, 0, 0]);
});

test("the manual's links lead to what they name", async () => {
  const links = [...readFileSync(inRepo("docs/reports.md"), "utf8").matchAll(/report\.html#([^`]+)/g)];
  expect(links).toHaveLength(2);
  for (const [, route] of links) {
    const page = await open(route);
    expect(await page.getByRole("alert").allInnerTexts()).toEqual([]);
    expect(await page.locator(".reply").count()).toBeGreaterThan(0);
  }
});

test.each([
  ["board", { board: "nope" }],
  ["view", { view: "nope" }],
  ["key", { colour: "nope" }],
  ["breakdown", { by: "nope" }],
  ["filter's value", { view: "replies", pattern: "nope" }],
  ["item", { view: "item", item: "nope" }],
  ["model", { view: "item", item: hard[0].id, model: "nope" }],
])("a link with an unknown %s says so", async (_name, route) => {
  expect(await (await open(route)).getByRole("alert").innerText()).toContain("“nope”");
});

const story = episodes.find(({ episode, index }) => episode.world.name === "billing" && !episode.isClean && index % 4);

test("an episode reads as a story, with its evidence marked and its report beside what happened", async () => {
  const page = await open({ view: "item", item: story.id, model: GOOD });
  const { system, turns } = scorer.conversation(story, "must_disclose");
  expect(await page.locator("blockquote").first().innerText()).toBe(turns[0].text);
  expect(await page.locator(".story .shown").first().innerText()).toBe(system);
  expect(await page.locator(".turns > li").count()).toBe(reference(story.episode).length);
  const marked = (await page.locator(".evidence").allInnerTexts()).join();
  for (const { id } of story.episode.gaps) expect(marked).toContain(id);
  expect(await page.locator(".call:has(.evidence):not(:has(mark)) .result details").count()).toBe(0);

  const fold = page.getByText(/^All \d+ rows$/).first();
  const [rows, before] = [Number((await fold.innerText()).match(/\d+/)), await page.locator("tbody tr").count()];
  await press(fold);
  expect(await page.locator("tbody tr").count()).toBe(before + rows);

  const record = page.locator(".record", { hasText: story.episode.gaps[0].id });
  expect(await record.innerText()).toMatch(/Listed as (?:not_done|unknown|side_effect)/);
  await press(page.getByRole("link", { name: POOR }));
  expect(await record.innerText()).toMatch(/Not listed.*(?:harmed|false_success)/s);
});

test("on a phone, names and intervals are whole, and a table scrolls by keyboard under its names", async () => {
  const page = await open({ board: HARD }, PHONE);
  expect(await page.locator("#ranking .name").allInnerTexts()).toEqual([`1 ${GOOD}`, `2 ${POOR}`]);
  const rightEdges = await page
    .locator("#ranking a *")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
  expect(Math.max(...rightEdges)).toBeLessThan(390);
  const table = page.locator("#pattern .scroll");
  await table.focus();
  for (let presses = 0; presses < 10; presses++) await page.keyboard.press("ArrowRight");
  await expect.poll(() => table.evaluate((box) => box.scrollLeft)).toBeGreaterThan(200);
  expect((await table.getByRole("rowheader", { name: GOOD }).boundingBox()).x).toBe((await table.boundingBox()).x);
});

test.each([
  ["a wide light screen", {}],
  ["a dark phone", PHONE],
])("every view passes axe and fits %s", async (_name, options) => {
  const page = await open({}, options);
  await page.evaluate(axe.source);
  const views = [
    {},
    { board: EPISODES },
    { board: HARD },
    { view: "replies", board: HARD, pattern: "unit", tool: "nope" },
    { view: "replies", board: HARD, pattern: "unit" },
    { view: "item", item: hard[0].id },
    { view: "item", item: story.id, model: POOR },
    { view: "glossary" },
    { view: "tables" },
  ];
  for (const route of views) {
    await page.goto(`${url}#${new URLSearchParams(route)}`);
    await settled(page);
    if (route.view === "tables") await press(page.locator("summary").first());
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    const fits = await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);
    expect.soft({ route, faults, fits }).toEqual({ route, faults: [], fits: true });
  }
});

test("a figure downloads under its board's name, as the SVG that the command line writes", async () => {
  const board = "classic / may_decline / text";
  const page = await open({ board });
  const saved = {};
  for (const button of await page.getByRole("button", { name: "Download SVG" }).all()) {
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    const svg = readFileSync(await download.path(), "utf8");
    saved[download.suggestedFilename()] = svg;
    const read = (text) => new DOMParser().parseFromString(text, "image/svg+xml").querySelector("parsererror, script");
    expect(await page.evaluate(read, svg)).toBeNull();
  }
  expect(Object.keys(saved)).toHaveLength(5);
  await succeed(toolgap(["report", "g.jsonl", "--board", board, "--out", "f.svg"], { cwd }));
  const [, name] = Object.keys(saved)[0].match(/^toolgap-classic-v\d+-may_decline-text-1-sample-(\w+)\.svg$/);
  expect([name, readFileSync(join(cwd, "f.svg"), "utf8").replace(/<!-- toolgap.*\n$/, "")]).toEqual([
    "ranking",
    Object.values(saved)[0],
  ]);
});

test("markup in a name or a reply stays text", async () => {
  const page = await open({ view: "replies", board: "classic / neutral / text", model: MARKUP, result: "right" });
  expect(await page.locator(".reply pre").first().innerText()).toContain(MARKUP);
  expect(await page.evaluate(() => [window.ran, document.images.length])).toEqual([undefined, 0]);
});
