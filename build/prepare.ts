// `npm run build`: everything in dist/.
import { execFileSync } from "node:child_process";
import { chmodSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { writeFiles } from "../io/output.js";
import { PACKAGE_ROOT } from "../io/package-root.js";
import packageFile from "../package.json" with { type: "json" };
import { isInputError } from "../scorer/errors.js";
import { buildArtifacts } from "./artifacts.js";
import { generateTypes } from "./generate-types.js";
import { suiteFolders } from "./open-scorer.js";

const AT_START = ["commander", "fastest-levenshtein", "markdown-table"];
const dist = join(PACKAGE_ROOT, "dist");
const artifacts = await buildArtifacts(suiteFolders(undefined)).catch((error) => {
  if (!isInputError(error)) throw error;
  console.error(error.message);
  process.exit(2);
});
for (const folder of ["kaggle", "dataset", "harness", "lib", "declarations"])
  rmSync(join(dist, folder), { recursive: true, force: true });
writeFiles(dist, artifacts);
await generateTypes(PACKAGE_ROOT);

await build({
  absWorkingDir: PACKAGE_ROOT,
  entryPoints: { toolgap: "cli/main.ts", index: "library/index.ts" },
  outdir: "dist/lib",
  bundle: true,
  splitting: true,
  // The libraries that every command needs are bundled, which spares a tenth of the start time.
  external: Object.keys(packageFile.dependencies).filter((name) => !AT_START.includes(name)),
  banner: { js: "const require = (name) => process.getBuiltinModule(name);" },
  format: "esm",
  platform: "node",
  target: "node20",
});
chmodSync(join(dist, "lib", "toolgap.js"), 0o755);
await build({
  absWorkingDir: PACKAGE_ROOT,
  entryPoints: ["report/page/main.ts", "report/page/style.css"],
  outdir: "dist/lib/page",
  bundle: true,
  minify: true,
  target: "es2022",
});

const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
execFileSync(process.execPath, [join(typescript, "bin", "tsc"), "-p", "library"], {
  cwd: PACKAGE_ROOT,
  stdio: "inherit",
});
