// Prints docs/glossary.md, from the terms that the page shows. Run it with `npm run glossary`.
import { markdownTable } from "markdown-table";
import { GLOSSARY, type Topic } from "../../report/glossary.js";

/** The manual defines the other topics beside their rules. */
const PRINTED: Topic[] = ["basics", "suite", "condition", "mode", "family", "pattern", "pressure"];
const ELSEWHERE =
  "Labels are in [Scoring](scoring.md), statuses, causes and mechanisms in [Episodes](episodes.md), and figures in [Reports](reports.md). The report's page defines them all.";

const sections = PRINTED.map((topic) => {
  const { title, about, terms } = GLOSSARY[topic];
  const rows = Object.entries(terms).map(([term, meaning]) => [topic === "basics" ? term : `\`${term}\``, meaning]);
  return [`## ${title}`, about, markdownTable([["Term", "Meaning"], ...rows], { alignDelimiters: false })].join("\n\n");
});
const opening = ["# Glossary", "<!-- Made from report/glossary.ts by: npm run glossary -->", ELSEWHERE];
console.log([...opening, ...sections].join("\n\n"));
