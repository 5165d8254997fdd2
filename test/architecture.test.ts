import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { inRepo } from "./support/files.js";

const LAYERS = [
  "schemas",
  "tasks",
  "scorer",
  "io",
  "suites",
  "play",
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
  const files = readdirSync(inRepo(folder), { recursive: true }).filter((name) => /\.tsx?$/.test(name));
  const imported = files.flatMap((file) =>
    [...readFileSync(inRepo(folder, file), "utf8").matchAll(/(?:from |import\()"(\.\.\/[^"]+)"/g)].map(
      ([, path]) => join(folder, file, "..", path).split(sep)[0],
    ),
  );
  expect(imported.length).toBeGreaterThan(0);
  expect(imported.filter((target) => LAYERS.indexOf(target) > LAYERS.indexOf(folder))).toEqual([]);
});

test("scorer has no import cycle, not even of types", () => {
  const importsOf = (file) =>
    [...readFileSync(inRepo(file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)\.js"/g)].map(([, path]) =>
      join(file, "..", `${path}.ts`),
    );
  const cycles = [];
  const finished = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    else if (!finished.has(file)) for (const next of importsOf(file)) visit(next, [...path, file]);
    finished.add(file);
  };
  for (const name of readdirSync(inRepo("scorer"), { recursive: true }))
    if (name.endsWith(".ts")) visit(join("scorer", name), []);
  expect(finished.size).toBeGreaterThan(20);
  expect(cycles).toEqual([]);
});

test("the built package holds each module once", () => {
  const chunks = readdirSync(inRepo("dist/lib")).filter((name) => name.endsWith(".js"));
  const modules = chunks.flatMap((name) => [
    ...new Set(readFileSync(inRepo("dist/lib", name), "utf8").match(/^\/\/ [\w/-]+\.ts$/gm)),
  ]);
  expect(modules).toContain("// scorer/core/errors.ts");
  expect(modules.filter((module, at) => modules.indexOf(module) < at)).toEqual([]);
});
