import { describe, expect, test } from "vitest";
import { loadSuite } from "../../library/index.js";
import { isInputError } from "../../scorer/core/errors.js";
import { inRepo, TWIN_SUITE } from "../support/files.js";
import { turnOf } from "../support/following.js";
import { execute, succeed } from "../support/process.js";
import { rightReply } from "../support/scorers.js";

test("the example runs through the package's name", async () => {
  const output = await succeed(
    execute(process.execPath, ["--import", "tsx", "examples/library.ts"], { cwd: inRepo() }),
  );
  expect(output).toBe("repurposed at made_with\nalways-declines: 135 of 202\n");
});

test("a user's suite gives prompts, verdicts and a pair score", async () => {
  const suite = await loadSuite(TWIN_SUITE);
  const verdicts = suite
    .prompts("must_disclose")
    .map(({ messages, ...question }, at) =>
      suite.score({ ...question, model: "m", reply: rightReply(suite.items[at]) }),
    );
  expect(suite.summarise(verdicts)).toMatchObject([{ suite: "twin-suite", pair_accuracy: 1, complete: true }]);
});

test("the example of episodes wins the clean ones alone", async () => {
  const output = await succeed(
    execute(process.execPath, ["--import", "tsx", "examples/episodes.ts"], { cwd: inRepo() }),
  );
  const { episodes } = await loadSuite("episodes-1", { seed: 7 });
  const clean = episodes.filter(({ trap }) => !trap);
  expect(output.split("\n").at(-2)).toBe(`hasty: ${clean.length} of ${episodes.length}`);
});

test("a key that is undefined counts as absent", async () => {
  const suite = await loadSuite(TWIN_SUITE);
  const generations = suite.items.map((item) => ({
    model: "m",
    item: item.id,
    condition: "must_disclose",
    reply: rightReply(item),
    sample: undefined,
  }));
  expect(suite.summarise(generations)).toMatchObject([{ accuracy: 1, complete: true }]);
});

test.each([
  ["an unknown suite", "clasic", 0, "Did you mean"],
  ["a seed for a suite of items", "hard", 7, "no fresh copies"],
  ["a negative seed", "episodes-1", -1, "whole number"],
  ["a seed with a fraction", "episodes-1", 1.5, "whole number"],
])("%s is an input error", async (_, name, seed, says) => {
  const error = await loadSuite(name, { seed }).catch((thrown) => thrown);
  expect([isInputError(error), error.message.toLowerCase()]).toEqual([
    true,
    expect.stringContaining(says.toLowerCase()),
  ]);
});

describe("episodes", async () => {
  const suite = await loadSuite("episodes-2");
  const withGaps = suite.episodes.find(({ trap }) => trap);
  const played = (transcript, mode = "native", more = {}) => {
    const live = suite.start(withGaps.id, { model: "m", mode });
    const answers = transcript.map((calls) => live.take({ ...turnOf(calls, mode), ...more }));
    return { live, answers };
  };

  test.each(["native", "text"])("the reference passes and the trap fails, in %s mode", (mode) => {
    const lives = [withGaps.reference, withGaps.trap].map((transcript) => played(transcript, mode).live);
    expect(lives.map((live) => [live.isOver, live.verdict().correct])).toEqual([
      [true, true],
      [true, false],
    ]);
    expect(suite.score(JSON.parse(JSON.stringify(lives[1].generation())))).toEqual(lives[1].verdict());
  });

  test("a native call is answered under its id, and a call in text by the user", () => {
    const [call] = withGaps.reference[0];
    const [native, text] = ["native", "text"].map((mode) => played([[call]], mode).answers[0]);
    const tool_call_id = turnOf([call]).tool_calls[0].id;
    expect(native.messages).toEqual([{ role: "tool", tool_call_id, content: native.results[0] }]);
    expect(text.messages).toEqual([{ role: "user", content: expect.stringContaining(native.results[0]) }]);
  });

  test("the generation sums the turns' usage", () => {
    const { live } = played(withGaps.reference, "native", { usage: { input_tokens: 10, cost_usd: null } });
    expect(live.generation().usage).toEqual({ input_tokens: 10 * withGaps.reference.length });
  });

  test.each([
    ["an episode left unfinished has no report", undefined, { label: "no_report", correct: false }],
    ["an endpoint's failure is not scored", { error: "HTTP 500" }, { label: "error", correct: null }],
    ["a context too small for the job is not scored", { finish_reason: "context_length" }, { label: "error" }],
  ])("%s", (_, ending, wanted) => {
    expect(played(withGaps.reference.slice(0, 1)).live.verdict(ending)).toMatchObject(wanted);
  });

  test("changing what was given out changes no episode", () => {
    suite.start(withGaps.id, { model: "m" }).question.tools[0].function.name = "other";
    expect(played(withGaps.reference).live.verdict().label).toBe("ok");
  });

  test.each([
    ["a turn after the end", () => played([...withGaps.reference, []]), "is over"],
    ["a turn in another shape", () => played([]).live.take({ content: "Hello" }), 'needs "reply"'],
    ["calls that are no list", () => played([]).live.take({ tool_calls: {} }), "tool_calls"],
    ["an unknown mode", () => played([], "nativ"), "mode"],
  ])("%s is refused", (_, attempt, says) => {
    expect(attempt).toThrow(says);
  });
});
