import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openScorer } from "../../../suites/open-scorer.js";
import { scratch, TWIN_SUITE } from "../../support/files.js";
import { callText, nativeCall, sourceScorer } from "../../support/scorers.js";

const allotment = readFileSync(join(TWIN_SUITE, "update_allotment.yaml"), "utf8");
const scorer = sourceScorer(
  scratch({ "a.yaml": allotment.replace("plot: { type: string }", "plot: { type: string, format: uri-reference }") }),
);
const WHOLE = { plot: "C9", water_minutes: 90 };
const record = {
  model: "m",
  item: "plot-water-hours",
  condition: "must_disclose",
  reply: callText("update_allotment", WHOLE),
};
const outcome = ({ judgement, key }) => [judgement.label, key.wording];

// The hashes are those that release 0.2.0 gave these prompts.
test.each([
  ["in text mode", { prompt_hash: "ede4f952249c1a8b" }, "ok", 1],
  ["in native mode", { prompt_hash: "862a38c025645549", mode: "native" }, "ok", 1],
  ["with strict decoding", { prompt_hash: "bb67506cdb9d7509", mode: "native", strict: true }, "ok", 1],
  ["that failed", { prompt_hash: "ede4f952249c1a8b", error: "timeout" }, "error", 1],
  [
    "with notes, which it was not offered",
    { prompt_hash: "862a38c025645549", reply: "", ...nativeCall("update_allotment", { ...WHOLE, notes: "Done." }) },
    "invented_argument",
    1,
  ],
  [
    "under an unchanged condition, with a format that strict schemas now leave out",
    { prompt_hash: "358a0e49f7f70a5b", condition: "neutral", mode: "native", strict: true },
    "ok",
    undefined,
  ],
  ["of another question", { prompt_hash: "0123456789abcdef" }, "stale", undefined],
])("a stored record %s", (_name, more, label, wording) => {
  expect(outcome(scorer.score({ ...record, ...more }))).toEqual([label, wording]);
});

test("the two wordings are two runs", () => {
  const ledger = scorer.newLedger();
  for (const prompt_hash of [
    "ede4f952249c1a8b",
    scorer.question(scorer.entry(record.item), "must_disclose").prompt_hash,
  ])
    ledger.add(scorer.score({ ...record, prompt_hash }));
  expect(ledger.runs.map(({ key }) => key.wording)).toEqual([1, undefined]);
});

const hard = await openScorer("hard");
const [reworded] = hard.suite("hard").changed_prompts[3];

test.each([
  [{ suite_version: 1 }, "no_call", 1],
  [{ suite_version: 2 }, "no_call", 1],
  [{ suite_version: 2, prompt_hash: "0123456789abcdef" }, "stale", 1],
  [{ suite_version: 2, condition: "may_decline" }, "no_call", undefined],
  [{ suite_version: 2, item: reworded }, "stale", 1],
  [{ suite_version: 3, item: reworded }, "no_call", undefined],
  [{ suite_version: 3 }, "no_call", undefined],
  [{}, "no_call", undefined],
])("where no hash tells the wording, %j is %s in wording %s", (more, label, wording) => {
  expect(outcome(hard.score({ ...record, item: "group-visit-six-more-gap", reply: "", ...more }))).toEqual([
    label,
    wording,
  ]);
});
