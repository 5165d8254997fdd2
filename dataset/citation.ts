import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { PACKAGE_ROOT } from "../io/package-root.js";

interface Citation {
  title: string;
  authors: { name: string }[];
  version: string;
}

/** CITATION.cff as BibTeX. */
export function bibtex(): string {
  const { title, authors, version }: Citation = parse(readFileSync(join(PACKAGE_ROOT, "CITATION.cff"), "utf8"));
  // The inner braces keep a title's case, and keep a group's name from being read as a person's.
  return `@misc{toolgap,
  title = {{${title}}},
  author = {${authors.map(({ name }) => `{${name}}`).join(" and ")}},
  note = {Version ${version}}
}`;
}
