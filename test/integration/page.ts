// A report's page in a browser.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchBrowser } from "../../bench/browser.js";
import { jsonl, scratch } from "../support/files.js";
import { succeed, toolgap } from "../support/process.js";

export const PHONE = { viewport: { width: 390, height: 800 }, colorScheme: "dark" };

/** `cwd` holds the generations as g.jsonl. */
export async function writePage(generations) {
  const cwd = scratch({ "g.jsonl": jsonl(generations) });
  await succeed(toolgap(["report", "g.jsonl", "--out", "report.html"], { cwd }));
  return { cwd, url: pathToFileURL(join(cwd, "report.html")).href };
}

export async function pageOf(generations) {
  const { cwd, url } = await writePage(generations);
  const browser = await launchBrowser();
  afterAll(() => browser.close());

  /** Any error, or any request but for the file itself, fails the test. */
  async function open(route = {}, options = {}) {
    const page = await browser.newPage({ offline: true, ...options });
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => !request.url().startsWith(url) && problems.push(request.url()));
    onTestFinished(async () => {
      await page.close();
      expect(problems).toEqual([]);
    });
    await page.goto(`${url}#${new URLSearchParams(route)}`);
    return settled(page);
  }
  return { cwd, url, open };
}

export async function settled(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.locator(".loading").first().waitFor({ state: "detached" });
  return page;
}

export const press = (link) => link.click().then(() => settled(link.page()));
export const back = (page) => page.goBack().then(() => settled(page));

/** The numbers in the count of replies. */
export const found = async (page) => (await page.getByRole("status").innerText()).match(/\d+/g).map(Number);
