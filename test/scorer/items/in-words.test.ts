import { expect, test } from "vitest";
import { inWords } from "../../../scorer/items/checks/in-words.js";
import { MATCHER_KEYWORDS } from "../../../scorer/items/checks/matchers.js";
import { openScorer } from "../../../suites/open-scorer.js";

test.each([
  [["a", "b"], '["a","b"]'],
  [{ one_of: ["Block C", "C or D"] }, '"Block C" or "C or D"'],
  [{ at_least: 3, at_most: 5 }, "at least 3 and at most 5"],
  [{ not: { one_of: [1, 2] } }, "anything but (1 or 2)"],
  [
    { one_of: [{ fields: { a: 1, b: { any: true } } }, { fields: { c: 2 } }] },
    "(a to be 1 and b to be a value) or c to be 2",
  ],
])("%j is said as %s", (matcher, words) => {
  expect(inWords(matcher)).toBe(words);
});

test("no built-in expectation shows a matcher as it is written", async () => {
  const items = (await openScorer(["classic", "hard"])).suites.flatMap(({ entries }) =>
    entries.map(({ item }) => item),
  );
  const said = items.flatMap(({ expect: checks = {} }) => Object.values(checks).map(inWords));
  expect(said.length).toBeGreaterThan(1000);
  expect(said.filter((words) => MATCHER_KEYWORDS.some((keyword) => words.includes(`{"${keyword}":`)))).toEqual([]);
});
