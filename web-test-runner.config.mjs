import { readFile } from 'node:fs/promises';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner';
import { build } from 'esbuild';
import { tsImport } from 'tsx/esm/api';

const { browserPath, BROWSER_ARGS } = await tsImport('./party/tools/browser.ts', import.meta.url);
const { fontPath } = await tsImport('./party/tools/build.ts', import.meta.url);

async function fonts(context, next) {
  const [, file] = /^\/fonts\/([\w-]+\.woff2)$/.exec(context.path) ?? [];
  if (!file) return next();
  context.type = 'font/woff2';
  context.body = await readFile(fontPath(file));
}

/**
 * The in-memory server runs in the page. Of its libraries, two are hundreds of files, which every
 * test file would fetch one by one, and one is CommonJS. Each is served as one module.
 */
const BUNDLED = /^\/node_modules\/(zod|jose|glicko2-lite)\//;
const bundles = new Map();
const libraries = {
  name: 'libraries',
  async serve({ path }) {
    if (!BUNDLED.test(path)) return undefined;
    const options = { entryPoints: [`.${path}`], bundle: true, format: 'esm', write: false };
    if (!bundles.has(path)) bundles.set(path, build(options));
    return (await bundles.get(path)).outputFiles[0].text;
  },
};

export default {
  files: ['components/**/*.test.ts', '!components/client/**'],
  nodeResolve: { browser: true, exportConditions: ['browser'] },
  plugins: [libraries, esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.json' })],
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
