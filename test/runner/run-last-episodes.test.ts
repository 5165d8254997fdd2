import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../support/files.js";
import { succeed, toolgap } from "../support/process.js";
import { mockProvider } from "../support/providers/index.js";

test.each([
  ["the last episode starts before the others end, so that the endpoint stays full", 2, 3],
  ["with one request in flight, episodes follow one another, so that a local server's cache holds", 1, 2],
])("%s", async (_, concurrency, openings) => {
  const isOpening = [];
  // A model that only talks ends each episode in two turns.
  const { url, close } = await mockProvider("chat", ({ turns }) => {
    isOpening.push(turns.length === 1);
    return { text: "Let me think." };
  });
  onTestFinished(close);
  const options = ["--suite", "episodes-1", "--limit", "3", "--concurrency", `${concurrency}`, "--out", "run.jsonl"];
  await succeed(toolgap(["run", "--base-url", url, "--model", "m", ...options], { cwd: scratch() }));
  expect(isOpening.slice(0, 4).filter(Boolean)).toHaveLength(openings);
});
