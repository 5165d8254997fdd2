// Runs the files of a user's worlds. The command line and the bundle both do it here, from the same text.
import { compileFunction } from "node:vm";
import * as kit from "../kit/index.js";
import { faultOf } from "./fault.js";
import { pureGlobals } from "./pure-globals.js";

export const KIT = "toolgap/kit";

export interface Module {
  /** CommonJS, with each line where the source has it. */
  code: string;
  /** The path of the module that each specifier stands for. */
  imports: Record<string, string>;
}

/** By path, from the suite's folder. */
export type Modules = Record<string, Module>;

/** A file and all that it imports, itself first. */
export function pathsFrom(path: string, modules: Modules): string[] {
  const paths = new Set([path]);
  for (const each of paths) for (const next of Object.values(modules[each]?.imports ?? {})) paths.add(next);
  return [...paths];
}

/** A file's default export. Each call runs its imports afresh, so that no two worlds share a variable. */
export function defaultExport(path: string, modules: Modules, nameOf: (path: string) => string): unknown {
  const globals = pureGlobals();
  const loaded = new Map<string, { default?: unknown }>();
  const load = (from: string): { default?: unknown } => {
    const known = loaded.get(from);
    if (known) return known;
    const { code, imports } = modules[from] as Module;
    const exports = {};
    loaded.set(from, exports);
    const require = (specifier: string) => (specifier === KIT ? kit : load(imports[specifier] as string));
    // As a scope around the code, so that the code may use the same names for things of its own.
    const options = { filename: nameOf(from), contextExtensions: [{ ...globals }] };
    compileFunction(code, ["exports", "require"], options)(exports, require);
    return exports;
  };
  try {
    return load(path).default;
  } catch (error) {
    throw faultOf(error, "loading it", pathsFrom(path, modules).map(nameOf));
  }
}
