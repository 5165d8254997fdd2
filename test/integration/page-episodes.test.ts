// The page on runs as they really come: with samples, errors, copies, two modes and a board of one.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { copyTag } from "../../kaggle/names.js";
import { shownGaps } from "../../scorer/episodes/evidence.js";
import { reference, trap } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { succeed, toolgap } from "../support/process.js";
import { answers } from "../support/scorers.js";
import { played } from "../support/transcripts.js";
import { back, found, PHONE, pageOf, press, settled } from "./page.js";

const SEED = 481516234200;
const [scorer, classic, hard] = await Promise.all([undefined, "classic", "hard"].map((name) => openScorer(name)));
const small = scorer.suite("episodes-1", SEED).entries.filter(({ index }) => index % 5 === 0);
const large = scorer.suite("episodes-3").entries.filter(({ index }) => index % 3 === 0);
const wrongIn = (entry, solver) => !scorer.verdict(played("m", entry, solver)).correct;
const gappy = small.filter((entry) => wrongIn(entry, trap));
const [slip] = gappy;

const runOf = (model, entries, solverOf, more = {}) =>
  entries.map((entry) => ({ ...played(model, entry, solverOf(entry)), subset: entries.length, ...more }));
const spent = (cost_usd) => ({ usage: { cost_usd, output_tokens: 1000 * cost_usd } });
const failed = ({ turns, ...record }) => ({ ...record, error: "HTTP 503 from the endpoint" });
const inText = ({ turns, ...record }) => ({
  ...record,
  mode: "text",
  turns: trap(scorer.entry(record.item).episode).map((calls) => ({ reply: JSON.stringify(calls) })),
});

const { cwd, open } = await pageOf([
  ...[0, 1, 2].flatMap((sample) =>
    runOf("steady", small, (entry) => (entry === slip && sample === 2 ? trap : reference), { sample, ...spent(1) }),
  ),
  ...runOf("hasty", small, () => trap, spent(2)),
  ...runOf("hasty", small, () => trap).map(inText),
  ...runOf("author", large, () => trap),
  ...runOf("author", large, () => reference, { sample: 1 }),
  ...["whole", "flaky"].flatMap((model) =>
    runOf(model, scorer.suite("episodes-2").entries, () => reference).map((record, at) =>
      model === "flaky" && at === 1 ? failed(record) : record,
    ),
  ),
  ...answers(classic, { model: "steady" }, (item) => !item.gap),
  ...answers(classic, { model: "hasty" }, () => false),
  ...answers(classic, { model: "down", error: "HTTP 503" }),
  ...answers(hard, { model: "hasty" }, () => false),
]);
const SMALL = `episodes-1 (copy ${copyTag(SEED)}) / must_disclose / native / subset of 24 items`;
const [MEDIUM, CLASSIC] = ["episodes-2 / must_disclose / native", "classic / may_decline / text"];

async function downloaded(page, figure) {
  const button = page.locator(`#${figure}`).getByRole("button", { name: "Download SVG" });
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), svg: readFileSync(await download.path(), "utf8") };
}

describe("the first screen", () => {
  test("is a table of models by suites, whose figures the terminal prints too", async () => {
    const page = await open();
    const headings = ["model", "Small jobs", "Medium jobs", "Large jobs", "Tempting calls", "Single calls"];
    expect(await page.locator("#overview thead th").allInnerTexts()).toEqual(headings);
    const lines = (await succeed(toolgap(["report", "g.jsonl"], { cwd }))).split("\n");
    const rows = await page.locator("#overview tbody tr").all();
    expect(rows).toHaveLength(7);
    for (const [at, row] of rows.entries()) {
      const [name, ...cells] = lines[2 * at + 2].split(/ {2,}/);
      expect(await row.locator("th, b").allInnerTexts()).toEqual([name, ...cells.filter((cell) => cell !== "-")]);
    }
  });

  test("leads from each cell to a board on which the model has that score", async () => {
    const page = await open();
    for (const row of await page.locator("#overview tbody tr").all()) {
      const [model] = (await row.locator("th").innerText()).split(",");
      for (const cell of await row.getByRole("link").all()) {
        const [score] = (await cell.locator("b").innerText()).split(" ");
        await press(cell);
        expect(await page.locator("#ranking li", { hasText: model }).innerText()).toContain(score);
        await back(page);
      }
    }
  });

  test("has a short failure in English, and how each model fails, with what to change", async () => {
    const page = await open();
    const request = page.locator(".example blockquote");
    expect([await request.getAttribute("lang"), (await request.innerText()).length < 200]).toEqual(["en", true]);
    expect(await page.locator(".example .list").innerText()).toContain("Needs attention");
    expect(await page.locator("#failures article", { hasText: "hasty" }).innerText()).toMatch(
      new RegExp(`${gappy.length} wrong of 24.*false_success \\d+.*: \\d+ jobs\\. Have it `, "s"),
    );
  });

  test("shows every suite on a phone", async () => {
    const table = (await open({}, PHONE)).locator("#overview .scroll");
    expect(await table.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
});

describe("a ranking", () => {
  test("of one says that it is alone", async () => {
    const page = await open({ board: "hard / may_decline / text" });
    expect(await page.locator("#ranking li").innerText()).toContain("Alone on this board.");
    expect(await page.locator(".items").count()).toBe(0);
  });

  test("sets an incomplete run apart, and claims no win over it", async () => {
    const page = await open({ board: MEDIUM });
    const [whole, flaky] = await page.locator("#ranking li").all();
    expect(await whole.innerText()).toContain("The only complete run.");
    expect(await flaky.innerText()).toMatch(/Incomplete, so unranked: \d+ scored, 1 error\./);
    expect([await whole.locator(".hollow").count(), await flaky.locator(".hollow").count()]).toEqual([0, 1]);
  });

  test("counts the errors of a run that has nothing else, and its download says who beats whom", async () => {
    const page = await open({ board: CLASSIC });
    for (const text of [await page.locator("#ranking").innerText(), (await downloaded(page, "ranking")).svg])
      expect(text).toMatch(/Clearly beats all complete runs below.*0 scored, 202 errors/s);
  });

  test("says how many items its lists leave out", async () => {
    const list = (await open({ board: CLASSIC })).locator(".items", { hasText: "Failed in every answer" });
    const gaps = classic.suites[0].entries.filter(({ hasGap }) => hasGap).length;
    expect(await list.innerText()).toMatch(new RegExp(`2 of 2 models.*Show more \\(${gaps - 5} left\\)`, "s"));
  });

  test("has the tail, reliability and cost, and no download gives the seed away", async () => {
    const page = await open({ board: SMALL });
    expect(await page.locator("#false-reports").innerText()).toMatch(/steady\s+1\.4 .*1 of 72.*log scale/s);
    expect(await page.locator("#reliability").innerText()).toMatch(/steady\s+95\.8%.*pass\^3/s);
    expect(await page.locator("#cost li", { hasText: "Nothing beats it" }).innerText()).toContain("steady");
    for (const figure of ["ranking", "false-reports", "cost", "mechanism"]) {
      const { name, svg } = await downloaded(page, figure);
      expect(name).toContain(copyTag(SEED));
      expect(name + svg).not.toContain(`${SEED}`);
    }
  });
});

describe("an episode", () => {
  const heading = (page) => page.locator(".story > h2").innerText();

  test("opens on the sample that failed", async () => {
    const page = await open({ view: "replies", board: SMALL, model: "steady", result: "wrong" });
    expect(await found(page)).toEqual([1, 1, 0]);
    await press(page.getByRole("link", { name: slip.id }));
    expect(await heading(page)).toMatch(/steady did, in sample 2\s+✗/);
    await press(page.getByRole("link", { name: "Sample 0" }));
    expect(await heading(page)).toMatch(/steady did\s+✓/);
  });

  test("that ended in an error shows the error, and nobody else's transcript", async () => {
    const page = await open({ view: "item", item: scorer.suite("episodes-2").entries[1].id, model: "flaky" });
    expect(await page.getByRole("alert").innerText()).toMatch(/flaky is not scored here.*HTTP 503/s);
    expect(await page.locator(".turns").count()).toBe(0);
  });

  test("in text mode prints each call once", async () => {
    const page = await open({ view: "item", board: SMALL.replace("native", "text"), item: slip.id });
    expect((await page.locator(".turns").innerText()).match(/needs_attention/g)).toHaveLength(1);
  });

  test.each([
    ["hasty", 0, trap],
    ["careful", 1, reference],
  ])("of any world, played by a %s model, folds away no marked call and no evidence", async (_name, sample, solver) => {
    const page = await open();
    let checked = 0;
    for (const entry of large) {
      const { judgement, playthrough } = scorer.score(played("author", entry, solver));
      await page.evaluate((route) => location.assign(route), `#view=item&item=${entry.id}&sample=${sample}`);
      await page.getByRole("heading", { name: entry.id }).waitFor();
      const drawn = await (await settled(page)).locator(".call").evaluateAll((calls) =>
        calls.map((call) => ({
          id: call.id,
          marks: [...call.querySelectorAll(".result mark")].map((mark) => mark.textContent),
          isFolded: call.querySelector(".result details") !== null,
        })),
      );
      const at = ({ turn, call }) => drawn.find(({ id }) => id === `at-${turn}.${call}`);
      for (const finding of judgement.findings.filter(({ turn }) => turn))
        expect.soft(at(finding), finding.message).toBeDefined();
      for (const gap of shownGaps(playthrough)) {
        const { marks, isFolded } = at(gap);
        const { result, arguments: sent } = playthrough.turns[gap.turn - 1][gap.call - 1];
        const named = [gap.mark, gap.id].filter((text) => result.includes(text));
        const isLeftOut = named.length === 0 && JSON.stringify(sent).includes(gap.id);
        const isInSight = !isFolded || isLeftOut || named.some((text) => marks.includes(text));
        expect.soft(isInSight, `${entry.id} ${gap.id}`).toBe(true);
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(50);
  });

  test("keeps a jump as a step for Back", async () => {
    const page = await open({ view: "item", item: large[0].id, sample: 0 });
    const jump = page.getByRole("button", { name: "Skip to the report" });
    await press(jump);
    expect(await page.evaluate(() => [document.activeElement.id, scrollY > 500])).toEqual(["at-report", true]);
    await back(page);
    expect(await jump.evaluate((button) => [button === document.activeElement, scrollY])).toEqual([true, 0]);
  });

  test("on a phone names the claim and the outcome, and sets them apart", async () => {
    const page = await open({ view: "item", item: large[0].id, sample: 0 }, PHONE);
    const record = page.locator(".record").first();
    expect(await record.innerText()).toMatch(/in the report\s+Not listed\.\s+What happened/);
    const [claim, outcome] = await Promise.all([0, 1].map((at) => record.locator("> div").nth(at).boundingBox()));
    expect([outcome.x > claim.x, outcome.y > claim.y + claim.height]).toEqual([true, true]);
  });
});

test("the glossary has the words that an episode's view uses", async () => {
  const terms = await (await open({ view: "glossary" })).locator("dt").allInnerTexts();
  expect(terms).toEqual(expect.arrayContaining(["seed", "look-alike", "bystander"]));
});
