import { expect, test } from "vitest";
import { inRepo } from "../support/files.js";
import { execute, toolgap } from "../support/process.js";
import { KEY } from "../support/run.js";

test.each([
  ["is not JSON", `{"api_key": "${KEY}",}`, "is not a JSON object"],
  ["sets a field of toolgap's own", `{"api_key": "${KEY}", "temperature": 1}`, 'sets "temperature" itself'],
])("an --extra that %s is refused without printing its key", async (_name, extra, problem) => {
  const { code, stderr } = await toolgap(["run", "--model", "m", "--dry-run", "--extra", extra]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(problem)]);
  expect(stderr).not.toContain(KEY);
});

test("the bundle refuses a misspelt mode, and prints no prompts of another", async () => {
  const result = await execute(process.execPath, [inRepo("dist/scorer.mjs"), "prompts", "hard", "neutral", "nativ"]);
  expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining('no mode "nativ"') });
});
