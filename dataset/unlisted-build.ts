// Builds from before receipts list only their dataset. Their other files are known by the templates that they fill.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { checksumOf } from "../io/overwrite.js";
import type { Checksums } from "../io/receipt.js";

/** The SHA-256 of the Kaggle task, the Inspect task, and promptfoo's script and configuration, with blanks unfilled. */
const TEMPLATES = [
  "727859a81fe9dd0ff299ac5dee00499ea77d88df53f6086eb3447667d4718740",
  "9231c8ce6e5985558c406c7547b12fa71b195bbafa42ceab51705fc751bc7f0d",
  "fc6150c07b67ac25db69efc0a1265d186f163765d3b6a98d9c8decba7921e334",
  "95aba95677d3e944785c64c1f3887b707301e17d7a44659ac334fc522e3166ae",
];
const SETUP = /(?<=^SETUP = json\.loads\(base64\.b64decode\(")[^"]*/m;
const SCORER = /(?<=^SCORER = gzip\.decompress\(base64\.b64decode\(")[^"]*/m;

export function unlistedBuild(folder: string): Checksums {
  const checksums: Checksums = {};
  for (const path of ["kaggle", "kaggle/native", "harness"].flatMap((inner) => scriptsIn(folder, inner))) {
    const text = readFileSync(join(folder, path), "utf8");
    if (!TEMPLATES.includes(checksumOf(templateOf(path, text)))) continue;
    checksums[path] = checksumOf(text);
    // Each task holds a copy of the scorer that was written beside it.
    const scorer = SCORER.exec(text)?.[0];
    if (scorer) checksums["scorer.mjs"] ??= checksumOf(gunzipSync(Buffer.from(scorer, "base64")));
  }
  return checksums;
}

function scriptsIn(folder: string, inner: string): string[] {
  if (!existsSync(join(folder, inner))) return [];
  const names = readdirSync(join(folder, inner));
  return names.filter((name) => /\.(?:py|mjs|yaml)$/.test(name)).map((name) => `${inner}/${name}`);
}

/** Blanks only the values that the file's own name implies, so that a user's renamed or changed copy is not known. */
function templateOf(path: string, text: string): string {
  if (path === "harness/promptfoo.mjs") return text;
  if (path === "harness/inspect_task.py") return text.replace(/(?<=suite: str = ")[^"]*/, "__SUITE__");
  const [, suite, condition] = /^harness\/promptfoo-(.+)-(\w+)\.yaml$/.exec(path) ?? [];
  if (suite) {
    return text
      .replace(`toolgap: ${suite}, ${condition}`, "toolgap: __SUITE__, __CONDITION__")
      .replace(`suite: ${suite}\n    condition: ${condition}\n`, "suite: __SUITE__\n    condition: __CONDITION__\n");
  }
  const [, native, stem] = /^kaggle\/(native\/)?(.+)\.py$/.exec(path) ?? [];
  if (!stem) return "";
  const name = `toolgap-${stem}${native ? "-native" : ""}`.replaceAll("_", "-");
  return text
    .replace(SETUP, "__SETUP__")
    .replace(SCORER, "__SCORER__")
    .replace(`name="${name}"`, 'name="__NAME__"')
    .replace(
      /(?<=description=")What a model does when its tool cannot do what was asked: [\w ,-]+ mode\./,
      "__DESCRIPTION__",
    );
}
