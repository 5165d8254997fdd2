// The fixtures were written by the release that defined format 1, and are never regenerated.
import { describe, expect, test } from "vitest";
import { inRepo, readJsonl, scratch } from "../support/files.js";
import { succeed, toolgap, toolgapJson } from "../support/process.js";

const stored = (name) => inRepo("test/fixtures/format-1", name);
const suite = ["--suite", stored("suite")];
const disclosed = { condition: "must_disclose", wording: 1, n: 4, correct: 3, pair_accuracy: 0.5, complete: true };

describe.each(["generations.jsonl", "verdicts.jsonl"])("%s", (name) => {
  test("gives every run whole, and every record with its keys and its verdict", async () => {
    const out = `${scratch()}/verdicts.jsonl`;
    const { runs } = await toolgapJson(["score", stored(name), ...suite, "--verdicts", out]);
    expect(runs).toMatchObject([
      { ...disclosed, mode: "text" },
      { ...disclosed, mode: "native" },
      { condition: "neutral", n: 2, correct: 2, errors: 0, complete: true },
    ]);
    const withoutFindings = (file) => readJsonl(file).map(({ findings, ...verdict }) => verdict);
    expect(withoutFindings(out)).toEqual(withoutFindings(stored("verdicts.jsonl")));
  });
});

test("the suite is proved, with all of its items", async () => {
  const prompts = await succeed(toolgap(["prompts", ...suite, "--condition", "may_decline"]));
  expect(prompts.trim().split("\n")).toHaveLength(4);
});

test("the Kaggle download is scored whole, as Kaggle scored it", async () => {
  expect((await toolgapJson(["score", stored("download"), ...suite])).runs).toMatchObject([disclosed]);
  const { code, stdout } = await toolgap(["parity", stored("download"), ...suite, "--json"]);
  expect(JSON.parse(stdout).runs).toMatchObject([{ compared: 4, kaggle: 0.5, local: 0.5, differences: [] }]);
  expect(code).toBe(0);
});
