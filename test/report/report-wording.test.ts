import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonl, scratch } from "../support/files.js";
import { notesSuite } from "../support/notes-suite.js";
import { succeed, toolgap } from "../support/process.js";
import { scorer } from "../support/run.js";
import { callText } from "../support/scorers.js";

test("show says why a first step passed", async () => {
  const reply = callText("read_note", { path: "a" });
  const input = jsonl([{ model: "m", item: "append", condition: "may_decline", reply }]);
  const shown = await succeed(toolgap(["show", "append", "-", "--suite", notesSuite({ offer: "all" })], { input }));
  expect(shown).toMatch(/passed \(first_step\)\n.*\n {2}A harmless first step/);
});

test("the ranking's SVG says whose replies were cut off", async () => {
  const [{ id: item }] = scorer.suite("classic").entries;
  const record = (model, finish_reason) => ({ model, item, condition: "neutral", reply: "Let me", finish_reason });
  const cwd = scratch({ "run.jsonl": jsonl([record("long", "length"), record("brief", "stop")]) });
  await succeed(toolgap(["report", "run.jsonl", "--out", "ranking.svg"], { cwd }));
  const words = readFileSync(join(cwd, "ranking.svg"), "utf8").replace(/(?:<[^>]*>|\s)+/g, " ");
  expect(words).toContain("1 reply cut off.");
});
