// `npm run build`: everything in dist/.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { OutputFolder } from "../../io/output.js";
import { PACKAGE_ROOT } from "../../io/package-root.js";
import { isInputError } from "../../scorer/core/index.js";
import { EPISODE_SUITES } from "../../scorer/episodes/index.js";
import { openSuite, usualHashes } from "../../scorer/items/index.js";
import { finishedSuite } from "../../suites/items/finished-suite.js";
import { suiteFolders } from "../../suites/open-scorer.js";
import { PARTS_FOLDER, type Part } from "../../suites/parts.js";
import { artifactsOf } from "../artifacts.js";
import { storeSuites } from "../bundle.js";
import { codeParts } from "./code-parts.js";
import { generateTypes } from "./generate-types.js";
import { writePackageCode } from "./package-code.js";
import { storeWorlds } from "./store-worlds.js";

function writeParts(parts: Iterable<[Part, string | Uint8Array]>): void {
  mkdirSync(PARTS_FOLDER, { recursive: true });
  for (const [name, content] of parts) writeFileSync(join(PARTS_FOLDER, name), content);
}

const dist = join(PACKAGE_ROOT, "dist");
// The code comes first, because a suite's fingerprint covers it.
writeParts(await codeParts());
writeParts([["worlds", storeWorlds()]]);
try {
  const suites = storeSuites(suiteFolders(undefined).map(finishedSuite));
  for (const [name, stored] of suites)
    writeParts([
      [`${name}.suite`, stored],
      [`${name}.hashes`, JSON.stringify(usualHashes(openSuite(stored)))],
    ]);
  const artifacts = await artifactsOf(suites, { names: EPISODE_SUITES, seed: 0 });
  new OutputFolder(dist, "build").publish(artifacts);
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
