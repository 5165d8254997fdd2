import { createRequire } from "node:module";
import { dirname } from "node:path";

/** A package can name itself, which finds its root from the source and from the bundled CLI alike. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve("toolgap/package.json"));
