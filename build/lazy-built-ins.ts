import type { Plugin } from "esbuild";

/** Importing one of Node's modules also loads all that it offers on demand, such as `fs.promises`. Requiring it does not. */
export const LAZY_BUILT_INS: Plugin = {
  name: "lazy-built-ins",
  setup(builder) {
    builder.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: "built-in", sideEffects: false }));
    builder.onLoad({ filter: /./, namespace: "built-in" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
    }));
  },
};
