import { defineConfig } from "vitest/config";

const shared = { testTimeout: 180_000, hookTimeout: 300_000, setupFiles: ["test/support/seed.ts"] };
const PACKAGE_TEST = "test/oracle/package.test.ts";

export default defineConfig({
  test: {
    // The default spares one core, which is half of a small machine.
    maxWorkers: "100%",
    projects: [
      { test: { ...shared, name: "node", include: ["src/**/*.test.ts", "test/*.test.ts"] } },
      // These need Python with requirements.txt, and the network for hub models and the npm registry.
      { test: { ...shared, name: "oracle", include: ["test/oracle/*.test.ts"], exclude: [PACKAGE_TEST] } },
      // Packing rebuilds dist/, which the other tests are reading, so it waits for them.
      { test: { ...shared, name: "package", include: [PACKAGE_TEST], sequence: { groupOrder: 1 } } },
    ],
  },
});
