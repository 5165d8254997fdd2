// Playwright drives only its own build of Firefox, so this one is driven by Puppeteer.
import { execFileSync } from "node:child_process";
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { reference, trap } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { played } from "../support/transcripts.js";
import { writePage } from "./page.js";

test("in Firefox, the summary leads to a board, its replies and an episode, and Back returns", async () => {
  const { entries } = (await openScorer()).suite("episodes-1");
  const { url } = await writePage(
    entries.flatMap((entry) => [played("careful", entry, reference), played("hasty", entry, trap)]),
  );
  const executablePath = process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const browser = await launch({ browser: "firefox", executablePath, timeout: 120_000 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  // biome-ignore lint/performance/useDomNodeTextContent: what is drawn is what is tested
  const text = async (selector) => (await page.waitForSelector(selector)).evaluate(({ innerText }) => innerText);

  await page.goto(url);
  expect(await text("#overview")).toMatch(/Small jobs.*careful\s+100\.0%.*hasty/s);
  expect(await text(".example .list")).toContain("Needs attention");
  await page.click("#overview td a");
  expect(await text("#ranking")).toContain("Clearly beats all below");
  await page.click("#ranking .term");
  expect(await text(":popover-open")).toContain("The share of episodes");
  await page.keyboard.press("Escape");
  await page.click("#false-reports li:last-child a");
  const count = await text("[role=status]");
  expect(count).toMatch(/^(\d+) replies: \1 wrong, 0 right$/);
  await page.click(".answer a");
  expect(await text(".story")).toMatch(/What hasty did.*Turn 1.*what really happened/s);
  await page.evaluate(() => history.back());
  expect([await text("[role=status]"), errors]).toEqual([count, []]);
});
