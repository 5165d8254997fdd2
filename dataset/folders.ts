// The kinds of folder that hold a dataset, and how each is known when it has no receipt.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { FolderKind } from "../io/output.js";
import { checksumOf, fileChecksum } from "../io/overwrite.js";
import type { Checksums } from "../io/receipt.js";
import { PURPOSE } from "./dataset.js";
import { unlistedBuild } from "./unlisted-build.js";

const EXPORTED =
  /^(?:README\.md|croissant\.json|(?:verdicts|turns)\.(?:csv|parquet)|[\w.-]+-(?:items\.(?:csv|parquet)|prompts(?:-native)?\.jsonl|prompts\.parquet|tools\.d\.ts))$/;

export const EXPORT: FolderKind = { name: "export", withoutReceipt: (folder) => publishedChecksums(folder, "") };
export const BUILD: FolderKind = {
  name: "build",
  withoutReceipt: (folder) => ({ ...publishedChecksums(folder, "dataset/"), ...unlistedBuild(folder) }),
};

/** The package's own dist/. Before its first receipt, the build's own paths are taken to be the build's. */
export function distKind(paths: string[]): FolderKind {
  const withoutReceipt = (dist: string): Checksums =>
    Object.fromEntries(
      paths.filter((path) => existsSync(join(dist, path))).map((path) => [path, fileChecksum(join(dist, path))]),
    );
  return { ...BUILD, withoutReceipt };
}

/** A SHA256SUMS counts only beside toolgap's own metadata, and only for the names that an export writes. */
function publishedChecksums(folder: string, prefix: string): Checksums {
  const read = (name: string): string => {
    const file = join(folder, prefix, name);
    return existsSync(file) ? readFileSync(file, "utf8") : "";
  };
  if (!read("croissant.json").includes(PURPOSE)) return {};
  const text = read("SHA256SUMS");
  const listed = [...text.matchAll(/^(\w{64}) {2}(.+)$/gm)].map(([, checksum = "", name = ""]) => ({ checksum, name }));
  const isExported = (name: string): boolean =>
    EXPORTED.test(name) ||
    listed.some((other) => other.name.replace(/-items\.csv$/, ".jsonl") === name && other.name !== name);
  if (!listed.every(({ name }) => isExported(name))) return {};
  listed.push({ name: "SHA256SUMS", checksum: checksumOf(text) });
  return Object.fromEntries(listed.map(({ name, checksum }) => [prefix + name, checksum]));
}
