import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFile } from "../io/output.js";
import { PACKAGE_ROOT } from "../io/package-root.js";
import { excerpt, InputError } from "../scorer/core/index.js";
import { WORLD_NAME } from "../scorer/episodes/index.js";
import { ITEM_FILE } from "../suites/worlds/folder.js";

/** Writes the example world under another name, and gives its path. */
export function initWorld(name: string, folder: string): string {
  if (!WORLD_NAME.test(name))
    throw new InputError(`a world cannot be named ${excerpt(name)}`, "use lower-case letters, then also digits and _");
  if (existsSync(folder) && readdirSync(folder).some((each) => ITEM_FILE.test(each)))
    throw new InputError("the folder has .yaml files", "give worlds a folder of their own", { file: folder });
  const example = readFileSync(join(PACKAGE_ROOT, "examples", "worlds", "refunds.ts"), "utf8");
  const file = join(folder, `${name}.ts`);
  writeFile(file, example.replace('name: "refunds"', `name: "${name}"`));
  return file;
}
