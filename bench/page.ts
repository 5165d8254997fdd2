// The report page with 25 models on every suite and condition.
import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { replaceFile } from "../io/draft.js";
import { CONDITIONS } from "../scorer/core/index.js";
import { reference, trap } from "../scorer/episodes/index.js";
import type { Scorer } from "../scorer/scorer.js";
import { askedEntries, hasEpisodes, hasItems } from "../scorer/suites/index.js";
import { launchBrowser } from "./browser.js";
import { duration, IS_TRIAL, memory, type Part, runOnce, toolgap } from "./measure.js";
import { recordsFile } from "./records.js";
import { playEpisode } from "./transcripts.js";

const MODELS = IS_TRIAL ? 2 : 25;

/** Each model takes the careful route or the hasty one, and later models are hasty more often. */
function* transcripts(scorer: Scorer): Iterable<string> {
  for (const entry of scorer.suites.filter(hasEpisodes).flatMap(({ entries }) => entries)) {
    const [careful, hasty] = [reference, trap].map((solver) => playEpisode(scorer, entry, "native", solver).generation);
    for (let model = 0; model < MODELS; model++) {
      const generation = (entry.index * 7 + model * 3) % MODELS > model ? careful : hasty;
      yield `${JSON.stringify({ ...generation, model: `model-${model}` })}\n`;
    }
  }
}

export const benchPage: Part = async (scorer, folder) => {
  const [episodes, report] = ["episodes.jsonl", "page.html"].map((name) => join(folder, name)) as [string, string];
  const questions = scorer.suites
    .filter(hasItems)
    .flatMap((suite) => CONDITIONS.flatMap((condition) => askedEntries(suite, condition)));
  replaceFile(episodes, () => transcripts(scorer));
  const items = recordsFile(scorer, folder, MODELS * questions.length);
  const cost = await runOnce(toolgap("report", items, episodes, "--out", report));
  const rows = [
    ["time to write it", duration(cost.seconds)],
    ["memory to write it", memory(cost)],
    ["size", `${(statSync(report).size / 2 ** 20).toFixed(1)} MB`],
  ];
  const steps = await timeSteps(report, (page) => ({
    "open the example": () => page.click(".example > a"),
    "go back": () => page.goBack(),
    "open a board": () => page.click("#overview td a"),
    "change the board": () => page.selectOption("#pick-board", "hard / must_disclose / text"),
    "open a cell's replies": () => page.click("#pattern td a"),
    search: () => page.fill("#pick-search", "the"),
    "open an item": () => page.click(".answer a"),
  }));
  const title = `The report page, with ${MODELS} models on every suite and condition`;
  return [{ title, columns: ["Step", "Cost"], rows: [...rows, ...steps] }];
};

type Steps = Record<string, () => Promise<unknown>>;

/** Opens the page and takes the steps. Each lasts until its view is whole. */
export async function timeSteps(report: string, stepsOn: (page: Page) => Steps): Promise<string[][]> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const rows: string[][] = [];
    const steps: Steps = { open: () => page.goto(pathToFileURL(report).href), ...stepsOn(page) };
    for (const [name, step] of Object.entries(steps)) {
      const started = performance.now();
      await step();
      await page.waitForSelector(".loading", { state: "detached" });
      rows.push([name, duration((performance.now() - started) / 1000)]);
    }
    return rows;
  } finally {
    await browser.close();
  }
}
