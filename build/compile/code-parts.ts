// The parts that come from the source code alone.
import { createHash } from "node:crypto";
import { type BuildOptions, build } from "esbuild";
import { PACKAGE_ROOT } from "../../io/package-root.js";
import generationSchema from "../../schemas/generation.schema.json" with { type: "json" };
import type { Part } from "../../suites/parts.js";
import { Validators } from "../../suites/validators.js";

/** Between them, these import all that turns an item and a reply into a verdict: ajv and its settings too. */
const JUDGING = ["./scorer/scorer.ts", "./scorer/items/stored-suite.ts", "./suites/validators.ts"];
const WORLDS = ["./tasks/episodes/worlds.ts", "./scorer/episodes/suites.ts", "./scorer/worlds/suite.ts"];

export async function codeParts(): Promise<Map<Part, string>> {
  const runtime = (entry: string) => minified({ entryPoints: [entry], format: "iife", globalName: "runtime" });
  return new Map([
    ["runtime.js", await runtime("build/runtime.ts")],
    ["runtime-episodes.js", await runtime("build/runtime-episodes.ts")],
    ["worlds-fingerprint.txt", await codeFingerprint({}, WORLDS)],
    ["generation-validator.js", new Validators().compile(generationSchema).code()],
    ["code-fingerprint.txt", await codeFingerprint()],
  ]);
}

/** Minified, so that comments and layout do not count. */
export async function codeFingerprint(options: BuildOptions = {}, roots = JUDGING): Promise<string> {
  const contents = roots.map((path) => `export * from "${path}";`).join("");
  const code = await minified({ ...options, stdin: { contents, resolveDir: PACKAGE_ROOT }, format: "esm" });
  return createHash("sha256").update(code).digest("hex");
}

async function minified(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    absWorkingDir: PACKAGE_ROOT,
    bundle: true,
    minify: true,
    legalComments: "none",
    platform: "node",
    target: "node20",
    write: false,
  });
  return outputFiles[0]?.text as string;
}
