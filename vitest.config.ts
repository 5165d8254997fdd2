import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const resolve = { alias: { "toolgap/kit": fileURLToPath(new URL("scorer/kit/index.ts", import.meta.url)) } };

export default defineConfig({
  test: {
    // The default leaves a core free, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      {
        resolve,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/integration/**"],
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        resolve,
        test: {
          name: "integration",
          include: ["test/integration/*.test.ts"],
          globalSetup: "test/integration/setup.ts",
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
