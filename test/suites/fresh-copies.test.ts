import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { createProgram } from "../../cli/program.js";
import { failure } from "../support/endpoint.js";
import { setUp } from "../support/run.js";

vi.mock("../../suites/episodes/prove-episode.js", () => ({ episodeFaults: ({ id }) => [`${id}: the trap passes`] }));

test.each([
  ["--seed", ["--suite", "episodes-1", "--seed", "7"]],
  ["an episode's id", ["--item", "billing-1-71"]],
])("run asks nothing of a copy that fails its proof, named by %s", async (_name, which) => {
  const { url, cwd, requests } = await setUp(() => failure(401, { message: "Asked." }));
  const args = ["run", ...which, "--model", "m", "--base-url", url, "--out", join(cwd, "run.jsonl")];
  await expect(createProgram().parseAsync(args, { from: "user" })).rejects.toThrow(/-1-71: the trap passes/);
  expect(requests).toEqual([]);
});
