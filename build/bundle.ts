// Suite folders → one scorer.mjs, which needs Node and nothing else.
import { type BuildOptions, build, type Plugin } from "esbuild";
import { deflateSync } from "fflate";
import { PACKAGE_ROOT } from "../io/package-root.js";
import generationSchema from "../schemas/generation.schema.json" with { type: "json" };
import { InputError } from "../scorer/errors.js";
import { promptHashes } from "../scorer/prompt-hashes.js";
import type { Scorer } from "../scorer/scorer.js";
import type { StoredSuite } from "../scorer/stored-suite.js";
import { LAZY_BUILT_INS } from "./lazy-built-ins.js";
import { proveSuite } from "./prove-suite.js";
import { Validators } from "./validators.js";

export interface Bundle {
  code: string;
  /** The bundle itself, loaded. */
  scorer: Scorer;
}

export async function bundleSuites(folders: string[]): Promise<Bundle> {
  const loaders: string[] = [];
  for (const folder of folders) {
    const { name, stored } = await storeSuite(folder);
    loaders.push(`${JSON.stringify(name)}: () => openSuite(${JSON.stringify(stored)})`);
  }
  const records = new Validators();
  const { name } = records.compile(generationSchema);
  const entry = `
    import { kaggle } from "./kaggle/bridge.ts";
    import { main } from "./scorer/main.ts";
    import { Scorer } from "./scorer/scorer.ts";
    import { openSuite } from "./scorer/stored-suite.ts";
    export const scorer = new Scorer({${loaders.join(",")}}, validators.${name});
    main(import.meta.url, scorer, { kaggle });`;
  const code = await link(entry, records, { format: "esm" });
  const { scorer } = await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
  return { code, scorer };
}

async function storeSuite(folder: string): Promise<{ name: string; stored: StoredSuite }> {
  const validators = new Validators();
  const { suite, packed, compiled, drafts } = proveSuite(folder, validators);
  if (packed.items.length === 0) {
    const fix = drafts > 0 ? 'finish a draft and remove its "draft: true"' : "write an item";
    throw new InputError(`the suite has no finished items (${drafts} drafts)`, fix, { file: folder });
  }
  const hashes = suite.entries.map(({ item }) => promptHashes(item));
  const list = compiled.map((schema) => (schema ? `validators.${schema.name}` : "undefined"));
  const script = await link(`export const list = [${list.join(",")}];`, validators, {
    format: "iife",
    globalName: "linked",
    footer: { js: "return linked.list;" },
  });
  return {
    name: packed.name,
    stored: { data: deflate(asciiJson({ packed, hashes })), validators: deflate(script) },
  };
}

/** One letter outside ASCII would put the whole text on Node's slow path for decoding and parsing. */
function asciiJson(value: unknown): string {
  const escaped = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[^\0-\x7f]/g, escaped);
}

/** Not node:zlib, whose bytes depend on the processor. */
function deflate(text: string): string {
  return Buffer.from(deflateSync(Buffer.from(text))).toString("base64");
}

/** Bundles source that can use the compiled schemas as `validators.NAME`. */
async function link(source: string, validators: Validators, options: BuildOptions): Promise<string> {
  const modules = validators.standaloneModules();
  const required = modules.map((_, at) => `...require("validators:${at}")`);
  const { outputFiles } = await build({
    stdin: { contents: `const validators = {${required.join(",")}};${source}`, resolveDir: PACKAGE_ROOT },
    absWorkingDir: PACKAGE_ROOT,
    plugins: [inMemory(modules), LAZY_BUILT_INS],
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    platform: "node",
    target: "node20",
    logLevel: "silent",
    ...options,
    write: false,
  });
  return outputFiles[0]?.text as string;
}

function inMemory(modules: string[]): Plugin {
  return {
    name: "in-memory",
    setup(builder) {
      builder.onResolve({ filter: /^validators:/ }, ({ path }) => ({ path, namespace: "memory" }));
      builder.onLoad({ filter: /./, namespace: "memory" }, ({ path }) => ({
        contents: modules[Number(path.split(":")[1])],
        resolveDir: PACKAGE_ROOT,
      }));
    },
  };
}
