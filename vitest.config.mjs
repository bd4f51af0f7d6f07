import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const isTour = ({ moduleId }) => moduleId.endsWith('/demo/storybook.test.ts');

/**
 * The story tour is by far the longest file, so it starts first. Vitest then takes the projects by
 * name, which leaves the short unit files to fill both workers to the end.
 */
class TourFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((a, b) => isTour(b) - isTour(a));
  }
}

export default defineConfig({
  test: {
    // The element tests run beside these, and a browser with its server keeps a core busy.
    maxWorkers: 2,
    // A long log is often cut to its end, so a passing file gets no line. `test:vitest` also joins
    // the two streams: `npm test` holds only standard output back, and failures go to the other.
    reporters: process.env.CI ? 'dot' : 'default',
    sequence: { sequencer: TourFirst },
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
          testTimeout: 180_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
