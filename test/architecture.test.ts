import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { inRepo } from "./support/files.js";

/** Each line imports only from the lines above it. Folders that share a line do not import each other. */
const LAYERS = [
  "schemas",
  "scorer/core",
  "scorer/reply scorer/records",
  "scorer/kit",
  "scorer/items scorer/episodes",
  "scorer/suites",
  "scorer/scores scorer/worlds",
  "scorer",
  "tasks io",
  "suites",
  "play",
  "runner",
  "kaggle",
  "report",
  "dataset harness",
  "build",
  "init",
  "library",
  "cli",
  "bench",
].map((line) => line.split(" "));
const FOLDERS = LAYERS.flat();

const folderOf = (file) => FOLDERS.find((folder) => file.startsWith(folder + sep));
const layerOf = (file) => LAYERS.findIndex((line) => line.includes(folderOf(file)));

/** Every relative import of the source, as the importing file and the imported one. */
const IMPORTS = FOLDERS.filter((folder) => !folder.includes("/"))
  .flatMap((folder) => readdirSync(inRepo(folder), { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) =>
    [...readFileSync(inRepo(file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, path]) => [
      file,
      join(file, "..", path.replace(/\.js$/, ".ts")),
    ]),
  );
const CROSSING = IMPORTS.filter(([file, target]) => folderOf(file) !== folderOf(target));

test("each folder imports only from the layers above it", () => {
  expect(CROSSING.length).toBeGreaterThan(100);
  expect(CROSSING.filter(([file, target]) => layerOf(target) >= layerOf(file))).toEqual([]);
});

test("code outside the scorer reaches its folders only through their index files", () => {
  const inward = CROSSING.filter(([file, target]) => !file.startsWith("scorer") && folderOf(target)?.includes("/"));
  expect(inward.length).toBeGreaterThan(100);
  expect(inward.filter(([, target]) => !target.endsWith(`${sep}index.ts`))).toEqual([]);
});

test("worlds import nothing of the project but toolgap/kit", () => {
  expect(CROSSING.filter(([file]) => folderOf(file) === "tasks")).toEqual([]);
});

test("scorer has no import cycle, not even of types", () => {
  const importsOf = (file) => IMPORTS.flatMap(([from, target]) => (from === file ? target : []));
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
