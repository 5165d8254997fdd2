// One self-contained page. Model text travels only as JSON data, which the page's script sets as text.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { PACKAGE_ROOT } from "../io/package-root.js";
import type { Run } from "../scorer/ledger.js";
import { callsText, LABELS, type Scored } from "../scorer/records.js";
import { rightAnswer } from "../scorer/right-answer.js";
import type { ItemEntry, Tool } from "../scorer/suite.js";
import type { Findings } from "./findings/findings.js";
import { findingsTables } from "./findings-tables.js";
import { type PageData, type PageReply, type PageRun, repliesId } from "./page/data.js";

/** The answer is at the end of a long reply, so that is the part to keep. */
const KEPT = { head: 400, tail: 2600 };

export class Page {
  private readonly runs = new Map<Run, { index: PageRun; replies: string[] }>();
  private readonly items = new Map<ItemEntry, number>();

  add({ entry, generation, judgement: { label, correct, findings }, reading }: Scored, run: Run): void {
    if (correct === null || !entry.item) return;
    const page = this.runs.get(run) ?? { index: { ...run.key, items: [], labels: [], correct: [] }, replies: [] };
    this.runs.set(run, page);
    page.index.items.push(placeIn(this.items, entry));
    page.index.labels.push(LABELS.indexOf(label));
    page.index.correct.push(correct ? 1 : 0);
    const { reply, sample } = generation;
    const text = [reply, callsText(generation)].filter(Boolean).join("\n");
    const marksArguments = findings.some(({ path }) => path);
    const call =
      marksArguments && reading?.kind === "call" && JSON.stringify(reading.arguments).length <= KEPT.tail
        ? reading.arguments
        : undefined;
    const right = rightAnswer(entry.item, run.key.condition, run.key.mode);
    page.replies.push(JSON.stringify({ sample, text: shorten(text), call, findings, right } satisfies PageReply));
  }

  html(findings: Findings): string {
    const tools = new Map<Tool, number>();
    const items = [...this.items.keys()].map(({ item }) => ({
      ...item,
      tool: placeIn(tools, item.tool),
      tools: item.tools.map((tool) => placeIn(tools, tool)),
    }));
    const runs = [...this.runs.values()];
    const { leaderboard, condition_shifts, breakdown } = findings;
    const data: PageData = {
      findings: { leaderboard, condition_shifts, breakdown },
      tables: findingsTables(findings),
      suites: [
        ...new Map(findings.runs.map((run) => [run.suite, { name: run.suite, version: run.suite_version }])).values(),
      ],
      labels: LABELS,
      tools: [...tools.keys()],
      items,
      runs: runs.map(({ index }) => index),
    };
    const [script, style] = ["main.js", "style.css"].map((name) =>
      readFileSync(join(PACKAGE_ROOT, "dist", "lib", "page", name), "utf8"),
    ) as [string, string];
    const policy = `default-src 'none'; script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'; style-src 'unsafe-inline'; img-src data:`;
    const packed = runs.map(
      ({ replies }, at) =>
        `<script type="text/plain" id="${repliesId(at)}">${gzipSync(`[${replies.join(",")}]`, { level: 3 }).toString("base64")}</script>`,
    );
    return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>toolgap report</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>This report needs JavaScript. toolgap report --markdown gives the same findings as text.</noscript>
<script type="application/json" id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
${packed.join("\n")}
</body>
</html>
`;
  }
}

function placeIn<Value>(places: Map<Value, number>, value: Value): number {
  if (!places.has(value)) places.set(value, places.size);
  return places.get(value) as number;
}

function shorten(text: string): string {
  const left = text.length - KEPT.head - KEPT.tail;
  return left > 0
    ? `${text.slice(0, KEPT.head)}\n[… ${left} characters left out; toolgap show prints them …]\n${text.slice(-KEPT.tail)}`
    : text;
}
