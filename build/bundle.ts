// Suite folders → one scorer.mjs, which needs Node and nothing else.
import { build, type Plugin } from "esbuild";
import { deflateSync } from "fflate";
import { PACKAGE_ROOT } from "../io/package-root.js";
import generationSchema from "../schemas/generation.schema.json" with { type: "json" };
import { InputError } from "../scorer/errors.js";
import type { Scorer } from "../scorer/scorer.js";
import type { StoredSuite } from "../scorer/stored-suite.js";
import { unicodeEscape } from "../scorer/text.js";
import { type ProvedSuite, proveSuite } from "./prove-suite.js";
import { Validators } from "./validators.js";

export interface Bundle {
  code: string;
  /** The bundle itself, loaded. */
  scorer: Scorer;
}

export async function bundleSuites(folders: string[]): Promise<Bundle> {
  const modules = new Map<string, string>();
  const requireAll = (validators: Validators): string => {
    const names = validators.standaloneModules().map((code) => {
      const name = `validators:${modules.size}`;
      modules.set(name, code);
      return name;
    });
    return `{${names.map((name) => `...require("${name}")`).join(",")}}`;
  };
  const loaders = folders.map((folder) => {
    const validators = new Validators();
    const proved = proveSuite(folder, validators);
    if (proved.packed.items.length === 0) {
      const fix = proved.drafts > 0 ? 'finish a draft and remove its "draft: true"' : "write an item";
      throw new InputError(`the suite has no finished items (${proved.drafts} drafts)`, fix, { file: folder });
    }
    return loaderSource(proved, requireAll(validators));
  });
  const records = new Validators();
  const { name } = records.compile(generationSchema);
  const entry = `
    import { kaggle } from "./kaggle/bridge.ts";
    import { main } from "./scorer/main.ts";
    import { Scorer } from "./scorer/scorer.ts";
    import { openSuite } from "./scorer/stored-suite.ts";
    export const scorer = new Scorer({${loaders.join(",")}}, (${requireAll(records)}).${name});
    main(import.meta.url, scorer, { kaggle });`;
  const { outputFiles } = await build({
    stdin: { contents: entry, resolveDir: PACKAGE_ROOT },
    absWorkingDir: PACKAGE_ROOT,
    plugins: [inMemory(modules)],
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: "esm",
    platform: "node",
    target: "node20",
    write: false,
    logLevel: "silent",
  });
  const code = outputFiles[0]?.text as string;
  const { scorer } = await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
  return { code, scorer };
}

function loaderSource({ packed, compiled }: ProvedSuite, validators: string): string {
  const stored: StoredSuite = { packed };
  // Not node:zlib, whose bytes depend on the processor.
  const deflated = Buffer.from(deflateSync(Buffer.from(asciiJson(stored)))).toString("base64");
  const list = compiled.map((schema) => (schema ? `validators.${schema.name}` : "undefined"));
  return `${JSON.stringify(packed.name)}() {
    const validators = ${validators};
    return openSuite("${deflated}", [${list.join(",")}]);
  }`;
}

/** One letter outside ASCII would put the whole text on Node's slow path for decoding and parsing. */
function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(/[^\0-\x7f]/g, unicodeEscape);
}

function inMemory(modules: Map<string, string>): Plugin {
  return {
    name: "in-memory",
    setup(builder) {
      builder.onResolve({ filter: /^validators:/ }, ({ path }) => ({ path, namespace: "memory" }));
      builder.onLoad({ filter: /./, namespace: "memory" }, ({ path }) => ({
        contents: modules.get(path),
        resolveDir: PACKAGE_ROOT,
      }));
    },
  };
}
