// `npm run build`: everything in dist/.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { distKind } from "../dataset/folders.js";
import { OutputFolder } from "../io/output.js";
import { PACKAGE_ROOT } from "../io/package-root.js";
import { isInputError } from "../scorer/errors.js";
import { buildArtifacts } from "./artifacts.js";
import { generateTypes } from "./generate-types.js";
import { suiteFolders } from "./open-scorer.js";
import { writePackageCode } from "./package-code.js";

const dist = join(PACKAGE_ROOT, "dist");
try {
  const artifacts = await buildArtifacts(suiteFolders(undefined));
  new OutputFolder(dist, distKind([...artifacts.keys()])).publish(artifacts);
} catch (error) {
  if (!isInputError(error)) throw error;
  console.error(error.message);
  process.exit(2);
}
for (const folder of ["lib", "declarations"]) rmSync(join(dist, folder), { recursive: true, force: true });
await generateTypes(PACKAGE_ROOT);
await writePackageCode(join(dist, "lib"));

const typescript = dirname(createRequire(import.meta.url).resolve("typescript/package.json"));
execFileSync(process.execPath, [join(typescript, "bin", "tsc"), "-p", "library"], {
  cwd: PACKAGE_ROOT,
  stdio: "inherit",
});
