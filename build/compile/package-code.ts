// The CLI, the library and the report's page, as JavaScript in dist/lib.
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { PACKAGE_ROOT } from "../../io/package-root.js";
import packageFile from "../../package.json" with { type: "json" };

/** json-schema-to-typescript imports a formatter of several megabytes, which the export never turns on. */
const WITHOUT_PRETTIER: Plugin = {
  name: "without-prettier",
  setup(bundler) {
    bundler.onResolve({ filter: /^prettier$/ }, ({ path }) => ({ path, namespace: "unused" }));
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "", loader: "empty" }));
  },
};

export async function writePackageCode(folder: string): Promise<void> {
  const program = await build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: { toolgap: "cli/main.ts", index: "library/index.ts", kit: "scorer/kit/index.ts" },
    outdir: folder,
    bundle: true,
    // Each module lies in one file, which a command loads only if it needs it.
    splitting: true,
    // Every other library is bundled, so that only the code in use is installed.
    external: Object.keys(packageFile.dependencies),
    plugins: [WITHOUT_PRETTIER],
    // For the libraries that are CommonJS.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
    format: "esm",
    platform: "node",
    target: "node20",
    metafile: true,
  });
  chmodSync(join(folder, "toolgap.js"), 0o755);
  const page = await build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: ["report/page/main.tsx", "report/page/style.css"],
    outdir: join(folder, "page"),
    bundle: true,
    minify: true,
    target: "es2022",
    // The scorer's index files name modules that need Node. The page uses none, and package.json's `sideEffects` lets them be dropped.
    external: ["node:*"],
    metafile: true,
  });
  const inputs = [program, page].flatMap(({ metafile }) => Object.keys(metafile.inputs));
  writeFileSync(join(folder, "LICENSES.txt"), licences(inputs));
}

/** The bundled libraries' licences ask that their text goes with their code. */
function licences(inputs: string[]): string {
  const libraries = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const texts = [...libraries].sort().map((library) => {
    const read = (name: string): string => readFileSync(join(PACKAGE_ROOT, library, name), "utf8");
    const { name, version, license = "" } = JSON.parse(read("package.json"));
    const files = readdirSync(join(PACKAGE_ROOT, library)).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
    return [`${name} ${version} ${license}`, ...files.map(read)].join("\n\n");
  });
  return texts.join("\n\n----\n\n");
}
