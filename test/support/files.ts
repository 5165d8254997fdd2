import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { PACKAGE_ROOT } from "../../io/package-root.js";

export const inRepo = (...parts) => join(PACKAGE_ROOT, ...parts);
export const EXAMPLE_SUITE = inRepo("test/fixtures/example-suite");
export const TWIN_SUITE = inRepo("test/fixtures/twin-suite");

const root = mkdtempSync(join(tmpdir(), "toolgap-test-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A fresh folder, holding the given files. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(root, "case-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");
export const parseJsonl = (text) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
export const readJsonl = (file) => parseJsonl(readFileSync(file, "utf8"));
export const savedEpisodes = () =>
  readdirSync(inRepo("examples/generations"))
    .filter((name) => name.includes("episodes"))
    .flatMap((name) => readJsonl(inRepo("examples/generations", name)));
