// Prints docs/glossary.md, from the terms that the page shows. Run it with `npm run glossary`.
import { markdownTable } from "markdown-table";
import { GLOSSARY } from "../../report/glossary.js";

const IN_PLAIN_WORDS = ["basics", "figure"];

const sections = Object.entries(GLOSSARY).map(([topic, { title, about, terms }]) => {
  const written = (term: string): string => (IN_PLAIN_WORDS.includes(topic) ? term : `\`${term}\``);
  const rows = Object.entries(terms).map(([term, meaning]) => [written(term), meaning]);
  return [`## ${title}`, about, markdownTable([["Term", "Meaning"], ...rows], { alignDelimiters: false })].join("\n\n");
});
console.log(["# Glossary", "<!-- Made from report/glossary.ts by: npm run glossary -->", ...sections].join("\n\n"));
