import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../io/package-root.js";

/** Names one suite under one scorer, whichever other suites share its bundle. */
export function fingerprint(suite: object): string {
  const sources = readdirSync(join(PACKAGE_ROOT, "scorer"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => `scorer/${name.replaceAll("\\", "/")}`);
  const hash = createHash("sha256").update(JSON.stringify(suite));
  for (const name of [...sources.sort(), "tasks/conditions.json"]) hash.update(readFileSync(join(PACKAGE_ROOT, name)));
  return hash.digest("hex").slice(0, 16);
}
