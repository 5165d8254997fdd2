import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inRepo } from "../support/files.js";
import { toolgapJson } from "../support/process.js";

const page = readFileSync(inRepo("docs/kaggle.md"), "utf8");

test.each(["classic", "hard", "episodes-1", "episodes-2", "episodes-3"])(
  "the manual's cost of %s is the dry run's",
  async (suite) => {
    const options = ["--dry-run", "--model", "any", "--suite", suite, "--condition", "must_disclose", "--mode", "text"];
    const { calls, input_tokens } = await toolgapJson(["run", ...options]);
    const row = page.split("\n").find((line) => line.startsWith(`| \`${suite}\``));
    const stated = row.split("|").slice(2, -1);
    expect(stated.map((cell) => Number(cell.replaceAll(",", "")))).toEqual([
      calls,
      Number(input_tokens.toPrecision(2)),
    ]);
  },
);
