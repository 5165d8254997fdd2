import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { SuiteManifest } from "#types/suite-manifest";
import manifestSchema from "../../schemas/suite-manifest.schema.json" with { type: "json" };
import type { Place } from "../../scorer/core/index.js";
import { checkFormat } from "./format-check.js";
import { type KeyPath, readYamlFile } from "./yaml-file.js";

const MANIFEST = "suite.json";

export function readManifest(folder: string): {
  manifest: SuiteManifest & { name: string; version: number };
  inManifest: (...steps: KeyPath) => Place;
} {
  const file = join(folder, MANIFEST);
  const yaml = existsSync(file) ? readYamlFile(file) : undefined;
  const written = yaml && checkFormat<SuiteManifest>(yaml, manifestSchema);
  // The name becomes file names and a Kaggle slug.
  const name =
    basename(resolve(folder))
      .toLowerCase()
      .replace(/[^a-z0-9_]+/g, "-")
      .replace(/^[-_]+|-+$/g, "")
      .slice(0, 40) || "suite";
  return { manifest: { name, version: 1, ...written }, inManifest: (...steps) => yaml?.placeOf(steps) ?? { file } };
}
