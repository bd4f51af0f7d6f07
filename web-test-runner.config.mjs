import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { chromeLauncher } from '@web/test-runner';
import { build } from 'esbuild';
import { tsImport } from 'tsx/esm/api';

const { browserPath, TEST_BROWSER_ARGS } = await tsImport(
  './party/tools/browser.ts',
  import.meta.url,
);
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

/**
 * A page for each file would start the browser's compiler cold fifty times, so the files of one
 * suite share a page. Each keeps its own hooks. `--files` still runs any of them alone.
 */
async function suite(name, files) {
  const from = (file) => JSON.stringify(`../../components/${file}`);
  const lines = files.map(
    (file) => `describe(${JSON.stringify(file)}, () => void require(${from(file)}));`,
  );
  const path = `dist/suites/${name}.test.ts`;
  await mkdir('dist/suites', { recursive: true });
  await writeFile(path, [`import ${from('core/testing/dom.ts')};`, ...lines].join('\n'));
  return path;
}

async function testsIn(folder) {
  const files = await readdir(`components/${folder}`, { recursive: true });
  return files
    .filter((file) => file.endsWith('.test.ts'))
    .sort()
    .map((file) => `${folder}/${file}`);
}

// The client has no DOM, and is tested with the rules.
const folders = (await readdir('components')).filter((name) => !/\.|^client$/.test(name));

export default {
  files: await Promise.all(folders.map(async (name) => suite(name, await testsIn(name)))),
  plugins: [bundler],
  middleware: [fonts],
  browsers: [
    chromeLauncher({ launchOptions: { executablePath: browserPath(), args: TEST_BROWSER_ARGS } }),
  ],
  // Only the tab in front gets animation frames and focus.
  concurrency: 1,
  // These only bound a failure. The other suites run at the same time, perhaps on two slow cores.
  testFramework: { config: { timeout: 60_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 480_000,
};
