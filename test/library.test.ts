import { expect, test } from "vitest";
import { isInputError, loadSuite } from "../library/index.js";
import { inRepo, TWIN_SUITE } from "./support/files.js";
import { execute, succeed } from "./support/process.js";
import { rightReply } from "./support/scorers.js";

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

test("bad input is an input error", async () => {
  expect(isInputError(await loadSuite("clasic").catch((error) => error))).toBe(true);
});
