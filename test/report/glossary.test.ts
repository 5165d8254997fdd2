import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { define, GLOSSARY } from "../../report/glossary.js";
import fileSchema from "../../schemas/suite-file.schema.json" with { type: "json" };
import verdictSchema from "../../schemas/verdict.schema.json" with { type: "json" };
import { CONDITIONS } from "../../scorer/core/conditions.js";
import { STATUSES } from "../../scorer/episodes/finish.js";
import { LABELS } from "../../scorer/records/records.js";
import { openScorer } from "../../suites/open-scorer.js";
import { inRepo } from "../support/files.js";
import { execute, succeed } from "../support/process.js";

const scorer = await openScorer();
const patterns = scorer.suites.flatMap(({ entries }) => entries.flatMap(({ item }) => item?.pattern ?? []));

test.each([
  ["suite", scorer.suiteNames],
  ["condition", CONDITIONS],
  ["label", LABELS],
  ["status", STATUSES],
  ["cause", verdictSchema.definitions.Cause.enum],
  ["family", fileSchema.definitions.Family.enum],
  ["pressure", fileSchema.definitions.Pressure.enum],
  ["mechanism", verdictSchema.definitions.Mechanism.enum],
  ["pattern", [...new Set(patterns)]],
])("the glossary defines every %s, and no other", (topic, names) => {
  expect(Object.keys(GLOSSARY[topic].terms).sort()).toEqual(names.toSorted());
});

test("a name of the user's own has no definition", () => {
  expect([define("pattern", "constructor"), define("tool", "search")]).toEqual([undefined, undefined]);
});

test("docs/glossary.md is what `npm run glossary` writes", async () => {
  const written = await succeed(
    execute(process.execPath, ["--import", "tsx", "build/compile/glossary.ts"], { cwd: inRepo() }),
  );
  expect(readFileSync(inRepo("docs/glossary.md"), "utf8")).toBe(written);
});
