import { readFile } from 'node:fs/promises';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { transform } from 'esbuild';
import { tsImport } from 'tsx/esm/api';

const { browserPath, BROWSER_ARGS } = await tsImport('./party/tools/browser.ts', import.meta.url);
const { fontPath } = await tsImport('./party/tools/build.ts', import.meta.url);

async function fonts(context, next) {
  const [, file] = /^\/fonts\/([\w-]+\.woff2)$/.exec(context.path) ?? [];
  if (!file) return next();
  context.type = 'font/woff2';
  context.body = await readFile(fontPath(file));
}

/** The in-memory server runs in the page, and one of its libraries is CommonJS. */
const commonJs = {
  name: 'common-js',
  transform: async ({ path, body }) =>
    path.includes('/glicko2-lite/') ? (await transform(body, { format: 'esm' })).code : undefined,
};

export default {
  files: ['components/**/*.test.ts', '!components/client/**'],
  nodeResolve: { browser: true, exportConditions: ['browser'] },
  plugins: [commonJs, esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
  middleware: [fonts],
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: browserPath(), args: BROWSER_ARGS } }),
  ],
  // Only the tab in front gets animation frames and focus.
  concurrency: 1,
  testFramework: { config: { timeout: 20_000 } },
  testsFinishTimeout: 240_000,
  filterBrowserLogs: ({ args }) => !String(args[0]).includes('Lit is in dev mode'),
};
