// The CLI, the library and the report's page, as JavaScript in dist/lib.
import { chmodSync } from "node:fs";
import { basename, join } from "node:path";
import { build, type Plugin } from "esbuild";
import { PACKAGE_ROOT } from "../io/package-root.js";
import packageFile from "../package.json" with { type: "json" };

/** The libraries that most commands need are bundled, which spares a tenth of the start time. */
const BUNDLED = ["commander", "fastest-levenshtein", "markdown-table"];

export async function writePackageCode(folder: string): Promise<void> {
  const sources = new Map([
    ["toolgap.js", "cli/main.ts"],
    ["index.js", "library/index.ts"],
  ]);
  // Each module that loads on demand becomes one whole file: shared chunks would have a command load twenty.
  const onDemand: Plugin = {
    name: "on-demand",
    setup(builder) {
      builder.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const name = `${basename(join(resolveDir, path, ".."))}-${basename(path)}`;
        sources.set(name, join(resolveDir, path));
        return { path: `./${name}`, external: true };
      });
    },
  };
  for (const [name, source] of sources) {
    await build({
      absWorkingDir: PACKAGE_ROOT,
      entryPoints: [source],
      outfile: join(folder, name),
      bundle: true,
      external: Object.keys(packageFile.dependencies).filter((library) => !BUNDLED.includes(library)),
      plugins: [onDemand],
      // For commander, which is CommonJS.
      banner: { js: "const require = (name) => process.getBuiltinModule(name);" },
      format: "esm",
      platform: "node",
      target: "node20",
    });
  }
  chmodSync(join(folder, "toolgap.js"), 0o755);
  await build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: ["report/page/main.ts", "report/page/style.css"],
    outdir: join(folder, "page"),
    bundle: true,
    minify: true,
    target: "es2022",
  });
}
