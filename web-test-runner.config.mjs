import { readFile } from 'node:fs/promises';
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
 * Each test file is served as one bundle. With the in-memory server that runs in the page, it would
 * otherwise fetch some five hundred modules one by one.
 */
const sourceMaps = new Map();
const bundler = {
  name: 'bundler',
  resolveMimeType: ({ path }) => (path.endsWith('.test.ts') ? 'js' : undefined),
  async serve({ path }) {
    if (!path.endsWith('.test.ts')) return sourceMaps.get(path);
    const { outputFiles } = await build({
      entryPoints: [`.${path}`],
      outfile: `.${path}.js`,
      external: ['/__web-dev-server__*'],
      bundle: true,
      write: false,
      format: 'esm',
      target: 'es2022',
      sourcemap: 'linked',
      sourcesContent: false,
    });
    const [map, script] = outputFiles;
    sourceMaps.set(`${path}.js.map`, map.text);
    return script.text;
  },
};

export default {
  files: ['components/**/*.test.ts', '!components/client/**'],
  plugins: [bundler],
  middleware: [fonts],
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: browserPath(), args: BROWSER_ARGS } }),
  ],
  // Only the tab in front gets animation frames and focus.
  concurrency: 1,
  testFramework: { config: { timeout: 20_000 } },
  testsFinishTimeout: 240_000,
};
