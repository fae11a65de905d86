import { defineConfig } from "vitest/config";

const shared = { testTimeout: 180_000, hookTimeout: 300_000, setupFiles: ["test/support/seed.ts"] };

export default defineConfig({
  test: {
    projects: [
      { test: { ...shared, name: "node", include: ["src/**/*.test.ts", "test/*.test.ts"] } },
      // These need Python with requirements.txt, and the network for hub models and the npm registry.
      { test: { ...shared, name: "oracle", include: ["test/oracle/*.test.ts"] } },
    ],
  },
});
