import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { inRepo } from "./support/files.js";

const LAYERS = [
  "schemas",
  "tasks",
  "scorer",
  "io",
  "runner",
  "kaggle",
  "report",
  "dataset",
  "harness",
  "build",
  "init",
  "library",
  "cli",
  "bench",
];

test.each(LAYERS.slice(2))("%s imports only from the folders before it", (folder) => {
  const files = readdirSync(inRepo(folder), { recursive: true }).filter((name) => name.endsWith(".ts"));
  const imported = files.flatMap((file) =>
    [...readFileSync(inRepo(folder, file), "utf8").matchAll(/(?:from |import\()"(\.\.\/[^"]+)"/g)].map(
      ([, path]) => join(folder, file, "..", path).split(sep)[0],
    ),
  );
  expect(imported.length).toBeGreaterThan(0);
  expect(imported.filter((target) => LAYERS.indexOf(target) > LAYERS.indexOf(folder))).toEqual([]);
});
