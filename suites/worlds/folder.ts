import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../scorer/core/index.js";

export const SCRIPT = /^[^.].*(?<!\.d|\.test|\.spec)\.m?[jt]s$/;
export const ITEM_FILE = /^[^.].*\.ya?ml$/i;
const IMPORTS_KIT = /["']toolgap\/kit["']/;

/** The names of a folder's scripts that import the kit. Any other, such as an agent, is never run. */
export function worldFiles(folder: string): string[] {
  const names = readdirSync(folder).sort();
  const scripts = names.filter(
    (name) => SCRIPT.test(name) && IMPORTS_KIT.test(readFileSync(join(folder, name), "utf8")),
  );
  const items = names.find((name) => ITEM_FILE.test(name));
  if (scripts.length > 0 && items)
    throw new InputError(`the folder has both worlds and .yaml files, such as ${items}`, "give each kind a folder", {
      file: folder,
    });
  return scripts;
}
