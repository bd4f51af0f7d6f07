import { cp, mkdir, readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import * as esbuild from 'esbuild';
import { FONT_FILES } from '../../components/core/fonts.ts';
import { writePages } from '../../demo/site/pages.ts';
import { inProject } from './paths.ts';
import { scriptPlugin } from './script-plugin.ts';

const require = createRequire(import.meta.url);

export const COMMON = {
  absWorkingDir: inProject(),
  bundle: true,
  format: 'esm',
  target: 'es2022',
  logLevel: 'warning',
} satisfies esbuild.BuildOptions;

/** Everything that a player's browser runs. The games share one chunk, and so one copy of Lit. */
export const scriptOptions = (site: string): esbuild.BuildOptions => ({
  ...COMMON,
  entryPoints: ['components/embed.ts'],
  outdir: site,
  chunkNames: 'assets/[hash]',
  splitting: true,
  minify: true,
  sourcemap: 'linked',
  charset: 'utf8',
  plugins: [scriptPlugin],
});

/** The console is built apart, so that no game's download shares a chunk with it. */
export const consoleOptions = (site: string): esbuild.BuildOptions => ({
  ...scriptOptions(path.join(site, 'admin')),
  entryPoints: ['main.ts', 'document.css', 'index.html'].map((it) => `components/admin/${it}`),
  loader: { '.html': 'copy' },
  plugins: [],
});

/** What a game's frame adds to the loader. */
const frameOptions = (site: string): esbuild.BuildOptions => ({
  ...COMMON,
  entryPoints: ['components/frame/main.ts', 'components/frame/frame.css'],
  outdir: path.join(site, 'frame'),
  minify: true,
});

/** Where one of our fonts is installed. */
export function fontPath(file: string): string {
  return require.resolve(`@fontsource/${file.replace(/-latin.*/, '')}/files/${file}`);
}

async function copyFonts(site: string): Promise<void> {
  await mkdir(path.join(site, 'fonts'), { recursive: true });
  for (const file of FONT_FILES) {
    await cp(fontPath(file), path.join(site, 'fonts', file));
    const licence = path.join(site, 'fonts', file.replace(/-latin.*/, '-license.txt'));
    await cp(path.resolve(fontPath(file), '../../LICENSE'), licence);
  }
}

async function buildDemo(site: string): Promise<void> {
  const pages = inProject('demo/pages');
  await cp(pages, site, { recursive: true, filter: (file) => !file.endsWith('.ts') });
  await writePages(site);
  const scripts = (await readdir(pages, { recursive: true })).filter((file) =>
    file.endsWith('.ts'),
  );
  const entryPoints = scripts.map((file) => path.join(pages, file));
  await esbuild.build({ ...COMMON, entryPoints, outbase: pages, outdir: site });
}

/** The pages, scripts and fonts that the server hands out. */
export async function buildSite(site: string): Promise<void> {
  await buildDemo(site);
  const adapter = {
    entryPoints: { 'google-ads': 'components/fusion-board/ads/google.ts' },
    outdir: site,
  };
  await Promise.all([
    esbuild.build(scriptOptions(site)),
    esbuild.build(consoleOptions(site)),
    esbuild.build({ ...COMMON, ...adapter }),
    esbuild.build(frameOptions(site)),
    copyFonts(site),
    cp(inProject('party/tools/storybook-notice.html'), path.join(site, 'storybook/index.html')),
  ]);
}

/** The site, and the worker that runs the rooms on workerd. */
export async function buildArcade(folder: string, entry = 'party/worker.ts'): Promise<void> {
  const worker = { entryPoints: [entry], outfile: path.join(folder, 'worker.js') };
  await Promise.all([
    buildSite(path.join(folder, 'site')),
    esbuild.build({ ...COMMON, ...worker, conditions: ['workerd'] }),
  ]);
}
