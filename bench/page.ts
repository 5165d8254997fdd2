// The report page with 25 models on both suites and all conditions.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Table } from "../report/format.js";
import { launchBrowser } from "./browser.js";
import { duration, runOnce, TOOLGAP } from "./measure.js";

export async function benchPage(folder: string, file: string): Promise<Table> {
  const report = join(folder, "page.html");
  await runOnce({ command: [...TOOLGAP, "report", file, "--out", report] });
  const browser = await launchBrowser();
  const page = await browser.newPage();
  const steps: Record<string, () => Promise<unknown>> = {
    open: () => page.goto(pathToFileURL(report).href),
    filter: () => page.selectOption("#pick-label", "repurposed"),
    search: () => page.fill("#pick-search", "the"),
    "open an answer": () => page.click(".answers summary").then(() => page.waitForSelector(".answer")),
    "change the board": () => page.selectOption("#pick-board", { index: 0 }),
  };
  const rows: string[][] = [];
  for (const [name, step] of Object.entries(steps)) {
    const started = performance.now();
    await step();
    await page.evaluate("new Promise(requestAnimationFrame)");
    rows.push([name, duration((performance.now() - started) / 1000)]);
  }
  await browser.close();
  return {
    title: "The report page, with 25 models on both suites and all conditions",
    columns: ["step", "time"],
    rows,
  };
}
