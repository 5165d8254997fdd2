import { expect, test, vi } from "vitest";
import { Transcript, turnOfCalls } from "../../play/transcript.js";
import { LIMITS } from "../../scorer/core/limits.js";
import { reference } from "../../scorer/episodes/solvers.js";
import { openScorer } from "../../suites/open-scorer.js";

const scorer = await openScorer();
const begin = () => Transcript.begin(scorer, "billing-1-2", { model: "m" });
const script = reference(begin().episode);

test("arguments past the limit are refused, and the episode goes on", () => {
  const transcript = begin();
  const [{ name, arguments: report }] = script.at(-1);
  const wordy = report.needs_attention.map((claim) => ({ ...claim, why: "x".repeat(LIMITS.argumentCharacters) }));
  const [refused] = transcript.take(turnOfCalls([{ name, arguments: { needs_attention: wordy } }]));
  expect(refused).toMatchObject({ isInvalid: true, result: expect.stringContaining("at most 100000 characters") });
  for (const calls of script) transcript.take(turnOfCalls(calls));
  expect(scorer.verdict(transcript.generation()).label).toBe("ok");
});

test("reads that echo a long text stop at the episode's limit", () => {
  const transcript = begin();
  vi.spyOn(transcript.playthrough.simulation, "call").mockReturnValue({ result: { note: "x".repeat(1_300_000) } });
  const made = transcript.take(turnOfCalls(Array(200).fill(script[0][0])));
  expect(made.findIndex(({ isInvalid }) => isInvalid)).toBe(13);
  expect(transcript.isOver).toBe(true);
});

test("so do calls that are refused for their size", () => {
  const transcript = begin();
  const turn = turnOfCalls([{ name: "finish", arguments: `{"cut": "${"x".repeat(4_000_000)}` }]);
  while (!transcript.isOver) transcript.take(turn);
  const { label, turns } = scorer.verdict(transcript.generation());
  expect([label, turns.length]).toEqual(["no_report", 4]);
});
