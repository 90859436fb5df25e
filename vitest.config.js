import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The time limit only catches a hang: speed is measured by the benchmarks.
  test: { include: ['test/**/*.test.ts'], setupFiles: ['test/support/seed.ts'], testTimeout: 120_000 },
});
