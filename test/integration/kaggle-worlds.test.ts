import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { reference, trap } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";
import { mockProvider } from "../support/providers/index.js";
import { refunds, worldFolder } from "../support/worlds.js";
import { BATCH, builtTasks, expectParity, finishedTask, parity } from "./kaggle.js";

const gone = worldFolder();
const inBuild = await builtTasks("--suite", gone);
rmSync(gone, { recursive: true });

test.each([
  ["native", "native/mine_must_disclose.py"],
  ["text", "mine_must_disclose.py"],
])("the %s task of a user's world needs no folder, and passes parity until the world is edited", async (mode, task) => {
  const folder = worldFolder();
  const scorer = await openScorer(folder);
  const { entries } = scorer.suite("mine");
  const careless = entries.find(({ hasGap }) => hasGap);
  const proxy = await mockProvider("chat", ({ turns }) => {
    const entry = entries.find((each) => scorer.conversation(each, "must_disclose").turns[0].text === turns[0].text);
    const script = (entry === careless ? trap : reference)(entry.episode);
    const calls = script[turns.filter(({ role }) => role === "assistant").length];
    return mode === "native" ? { calls } : { text: JSON.stringify(calls) };
  });
  onTestFinished(proxy.close);
  const run = await finishedTask(inBuild(task), proxy.origin, BATCH);
  expect(run.record.results[0].numericResult?.value).toBeCloseTo(5 / 6);
  await expectParity(run, folder);

  writeFileSync(join(folder, "refunds.ts"), refunds(["untouchable: true,", ""]));
  expect(await parity(run.download, folder)).toMatchObject({ code: 1 });
});
