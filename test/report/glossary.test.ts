import { markdownTable } from "markdown-table";
import { expect, test } from "vitest";
import { define, GLOSSARY } from "../../report/glossary.js";
import fileSchema from "../../schemas/suite-file.schema.json" with { type: "json" };
import verdictSchema from "../../schemas/verdict.schema.json" with { type: "json" };
import { LABELS } from "../../scorer/records/records.js";
import { CONDITIONS } from "../../scorer/suites/conditions.js";
import { openScorer } from "../../suites/open-scorer.js";
import { inRepo } from "../support/files.js";

const scorer = await openScorer();
const patterns = scorer.suites.flatMap(({ entries }) => entries.flatMap(({ item }) => item?.pattern ?? []));

test.each([
  ["suite", scorer.suiteNames],
  ["condition", CONDITIONS],
  ["label", LABELS],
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

test("docs/glossary.md is the page's glossary", async () => {
  const sections = Object.values(GLOSSARY).map(({ title, about, terms }) => {
    const isCode = title !== "Basics" && title !== "Figures";
    const rows = Object.entries(terms).map(([term, meaning]) => [isCode ? `\`${term}\`` : term, meaning]);
    return [`## ${title}`, "", about, "", markdownTable([["Term", "Meaning"], ...rows])].join("\n");
  });
  const source =
    "<!-- Made from report/glossary.ts by: npx vitest run --project unit test/glossary.test.ts --update -->";
  await expect(`${["# Glossary", source, ...sections].join("\n\n")}\n`).toMatchFileSnapshot(inRepo("docs/glossary.md"));
});
