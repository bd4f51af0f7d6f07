import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['party/**/*.test.ts', 'components/client/**/*.test.ts'],
          isolate: false,
          setupFiles: ['party/tools/testing/seed.ts'],
          testTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'e2e',
          include: ['demo/**/*.test.ts'],
          globalSetup: 'demo/testing/build.ts',
          isolate: false,
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000 } },
          // Each file has a server and a browser of its own, and spends much of its time waiting on them.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
