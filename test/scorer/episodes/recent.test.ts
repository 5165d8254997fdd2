import { expect, test } from "vitest";
import { openScorer } from "../../../suites/open-scorer.js";

test("an episode's start is let go after many others, and is the same when it is built again", async () => {
  const [first, ...others] = (await openScorer("episodes-1", 1, 3)).suites[0].entries.map(({ episode }) => episode);
  const { start } = first;
  expect(first.start).toBe(start);
  for (const other of others) expect(other.start).not.toBe(start);
  expect(first.start).not.toBe(start);
  expect(first.start).toEqual(start);
});
