// On a download that the Kaggle task of episodes v2 left.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { downloadedRuns } from "../../kaggle/download.js";
import { checkParity } from "../../kaggle/parity.js";
import { openScorer } from "../../suites/open-scorer.js";
import { inRepo, scratch } from "../support/files.js";

const scorer = await openScorer("episodes-1");

function parityAfter(kinds = [], before = "", after = "") {
  const folder = scratch();
  cpSync(inRepo("test/fixtures/episodes-v2-download"), folder, { recursive: true });
  const [files] = downloadedRuns(folder);
  for (const kind of kinds) writeFileSync(files[kind], readFileSync(files[kind], "utf8").replace(before, after));
  return checkParity(files, scorer);
}

test("an earlier version's download agrees, though today's verdicts say more", async () => {
  const { kaggle, local, ...rest } = await parityAfter();
  expect(rest).toMatchObject({ compared: 3, same_scorer: false, differences: [] });
  expect(local).toBeCloseTo(kaggle);
  expect(local).toBeLessThan(1);
});

test.each([
  ["a verdict", "verdicts", '"invalid_calls":0', '"invalid_calls":1', "the counts of its episode differ"],
  ["the summary", "summary", '"invalid_calls": 0', '"invalid_calls": 1', "summary differs"],
])("a count that both versions have is compared in %s", async (_name, kind, before, after, says) => {
  const { differences } = await parityAfter([kind], before, after);
  expect(differences).toMatchObject([{ kind: "version", message: expect.stringContaining(says) }]);
});

test("an episode whose prompt has changed is named once, and leaves no local score", async () => {
  const hash = /"prompt_hash":"\w+"/;
  const { local, differences } = await parityAfter(
    ["generations", "verdicts"],
    hash,
    `"prompt_hash":"${"0".repeat(16)}"`,
  );
  expect([local, differences.filter(({ item }) => item)]).toMatchObject([
    null,
    [{ kind: "version", message: expect.stringContaining("stale") }],
  ]);
});
