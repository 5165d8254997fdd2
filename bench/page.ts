// The report page with 25 models on every suite and condition.
import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { replaceFile } from "../io/draft.js";
import type { Table } from "../report/format.js";
import { EPISODE_CONDITION } from "../scorer/episodes/levels.js";
import { reference, said, trap } from "../scorer/episodes/solvers.js";
import type { Scorer } from "../scorer/scorer.js";
import { askedEntries, CONDITIONS } from "../scorer/suites/conditions.js";
import { hasEpisodes, hasItems } from "../scorer/suites/suite.js";
import { launchBrowser } from "./browser.js";
import { duration, peakMegabytes, TOOLGAP } from "./measure.js";

const MODELS = 25;

/** Each model takes the careful route or the hasty one, and later models are hasty more often. */
function* transcripts(scorer: Scorer): Iterable<string> {
  for (const { id: item, index, episode } of scorer.suites.filter(hasEpisodes).flatMap(({ entries }) => entries)) {
    const [careful, hasty] = [reference, trap].map((solver) => solver(episode).map(said));
    for (let model = 0; model < MODELS; model++) {
      const turns = (index * 7 + model * 3) % MODELS > model ? careful : hasty;
      yield `${JSON.stringify({ model: `model-${model}`, item, condition: EPISODE_CONDITION, mode: "native", turns })}\n`;
    }
  }
}

export async function benchPage(
  scorer: Scorer,
  folder: string,
  recordsFile: (count: number) => string,
): Promise<Table> {
  const [episodes, report] = ["episodes.jsonl", "page.html"].map((name) => join(folder, name)) as [string, string];
  const questions = scorer.suites
    .filter(hasItems)
    .flatMap((suite) => CONDITIONS.flatMap((condition) => askedEntries(suite, condition)));
  replaceFile(episodes, () => transcripts(scorer));
  const peak = await peakMegabytes({
    command: [...TOOLGAP, "report", recordsFile(MODELS * questions.length), episodes, "--out", report],
  });
  const rows = [
    ["peak memory to write it", `${Math.round(peak)} MB`],
    ["size", `${(statSync(report).size / 2 ** 20).toFixed(1)} MB`],
  ];
  const browser = await launchBrowser();
  const page = await browser.newPage();
  const steps: Record<string, () => Promise<unknown>> = {
    open: () => page.goto(pathToFileURL(report).href),
    "open an episode": () => page.click(".example .reply a"),
    "go back": () => page.goBack(),
    "change the board": () => page.selectOption("#pick-board", "hard / must_disclose / text"),
    "open a cell's replies": () => page.click("#pattern td a"),
    search: () => page.fill("#pick-search", "the"),
    "open an item": () => page.click(".answer a"),
  };
  for (const [name, step] of Object.entries(steps)) {
    const started = performance.now();
    await step();
    await page.waitForSelector(".loading", { state: "detached" });
    rows.push([name, duration((performance.now() - started) / 1000)]);
  }
  await browser.close();
  return {
    title: `The report page, with ${MODELS} models on every suite and condition`,
    columns: ["step", "cost"],
    rows,
  };
}
