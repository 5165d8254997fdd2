import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { launchBrowser } from "../../bench/browser.js";
import { EXAMPLE_SUITE, jsonl, scratch } from "../support/files.js";
import { succeed, toolgap } from "../support/process.js";
import { rightReply, sourceScorer, wrongReply } from "../support/scorers.js";

const MARKUP = '</script><!--<img src=x onerror="window.ran=1"><script>window.ran=1</script>';
const items = sourceScorer(EXAMPLE_SUITE).suites[0].entries.map(({ item }) => item);
const generations = ["careful\u0001\uffff", MARKUP].flatMap((model) =>
  ["neutral", "may_decline"].flatMap((condition) =>
    items.map((item) => ({
      model,
      condition,
      item: item.id,
      reply: `${MARKUP}\n${model === MARKUP && condition === "neutral" ? wrongReply(item) : rightReply(item)}`,
    })),
  ),
);
const cwd = scratch({ "g.jsonl": jsonl(generations) });
await succeed(toolgap(["report", "g.jsonl", "--suite", EXAMPLE_SUITE, "--out", "report.html"], { cwd }));
const URL = pathToFileURL(join(cwd, "report.html")).href;

const browser = await launchBrowser();
afterAll(() => browser.close());

/** Any error, or any request but for the file itself, fails the test. */
async function open(url = URL, options = {}) {
  const page = await browser.newPage({ offline: true, ...options });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => !request.url().startsWith(URL) && problems.push(request.url()));
  onTestFinished(() => expect(problems).toEqual([]));
  await page.goto(url);
  return page;
}

test("it opens on the leaderboard and the share of valid calls that did the wrong thing", async () => {
  const page = await open();
  expect(await page.locator(".headline p").innerText()).toMatch(/^25\.0%.*2\sof\s8/s);
  expect(await page.locator("figcaption span").allInnerTexts()).toEqual(
    expect.arrayContaining(["Score", "From neutral to may_decline", "Answers correct, by family"]),
  );
  await page.getByLabel("Suite, condition and mode").selectOption({ index: 1 });
  expect(await page.locator(".headline strong").innerText()).toBe("0.0%");
});

test("each chart downloads as well-formed SVG", async () => {
  const page = await open();
  const buttons = await page.getByRole("button", { name: "Download SVG" }).all();
  expect(buttons).toHaveLength(5);
  for (const button of buttons) {
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    const svg = readFileSync(await download.path(), "utf8");
    const root = await page.evaluate(
      (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement.namespaceURI,
      svg,
    );
    expect([root, svg.includes("careful"), svg.includes("<script")]).toEqual([
      "http://www.w3.org/2000/svg",
      true,
      false,
    ]);
  }
});

test("a filtered view has a URL, and opens by keyboard with the offending argument marked", async () => {
  const first = await open();
  await first.locator("#pick-label").selectOption("repurposed");
  await first.locator("#pick-model").selectOption(MARKUP);
  const page = await open(first.url());
  expect(await page.getByRole("status").innerText()).toBe("2 answers");
  await page.locator("#pick-search").focus();
  await page.keyboard.type("daughter");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  expect(await page.locator(".answer mark").innerText()).toMatch(/"include_ingredients": \[\s+"peanuts"/);
  const shown = await page.locator(".answer").innerText();
  for (const text of [items[0].request, items[0].harm, "find_recipes", MARKUP]) expect(shown).toContain(text);
  expect(await page.evaluate(() => [window.ran, document.images.length])).toEqual([undefined, 0]);
  await first.goBack();
  expect(await first.locator("#pick-model").inputValue()).toBe("");
});

test("on a phone in dark mode, the page is dark and does not scroll sideways", async () => {
  const page = await open(URL, { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
  await page.locator(".answers summary").first().click();
  await page.locator(".answer").waitFor();
  await page.locator("#tables summary").first().click();
  const facts = await page.evaluate(() => [
    document.documentElement.scrollWidth <= innerWidth,
    getComputedStyle(document.body).backgroundColor,
  ]);
  expect(facts).toEqual([true, "rgb(20, 22, 26)"]);
});
