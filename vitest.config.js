import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Imports a `.txt` file as its text, as the build does. */
const textFiles = {
  name: 'text-files',
  enforce: 'pre',
  load: (id) => (id.endsWith('.txt') ? `export default ${JSON.stringify(readFileSync(id, 'utf8'))}` : null),
};

export default defineConfig({
  plugins: [textFiles],
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // The time limit only catches a hang: speed is measured by the benchmarks.
    testTimeout: 120_000,
    // One worker more than there are cores, since many tests spend their time waiting for a process.
    maxWorkers: availableParallelism() + 1,
    // A worker loads the source once for all of its files, so a test must undo whatever it changes globally.
    isolate: false,
  },
});
