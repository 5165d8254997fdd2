// dist/parts: what `npm run build` works out once, so that no command needs a bundler.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../io/package-root.js";

export const PARTS_FOLDER = join(PACKAGE_ROOT, "dist", "parts");

export type Part =
  | "runtime.js"
  | "runtime-episodes.js"
  | "generation-validator.js"
  | "code-fingerprint.txt"
  | "worlds-fingerprint.txt"
  | "worlds"
  | `${string}.suite`
  | `${string}.hashes`;

export function readPart(name: Part): Buffer {
  return readFileSync(join(PARTS_FOLDER, name));
}
