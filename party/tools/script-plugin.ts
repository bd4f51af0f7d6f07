import { readFile } from 'node:fs/promises';
import path from 'node:path';
import * as esbuild from 'esbuild';
import { inProject } from './paths.ts';

const WITH_ACCOUNT = ['penalty-arena', 'fusion-board'];
const entryOf = (game: string): string => inProject('components', game, 'index.ts');

/** esbuild leaves template literals alone, so their CSS is minified here, and their indentation dropped. */
function minifyTemplates(source: string): string {
  const minify = (_: string, css: string): string =>
    `css\`${esbuild.transformSync(css, { loader: 'css', minifyWhitespace: true }).code}\``;
  // A template with an expression or an escape in it is not plain CSS, and stays as it is.
  return source.replace(/\bcss`([^`$\\]*)`/g, minify).replace(/^ +/gm, '');
}

/** The files that both games have loaded by the time either opens an account screen. */
async function loadedByBoth(): Promise<string[]> {
  const entryPoints = WITH_ACCOUNT.map(entryOf);
  const options = {
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    outdir: 'none',
  } as const;
  const { inputs } = (await esbuild.build({ ...options, entryPoints, absWorkingDir: inProject() }))
    .metafile;
  const [one, other] = WITH_ACCOUNT.map((game) => {
    const files = new Set([`components/${game}/index.ts`]);
    for (const file of files) {
      for (const { kind, path: imported } of inputs[file]?.imports ?? []) {
        if (kind === 'import-statement' && imported in inputs) files.add(imported);
      }
    }
    return files;
  });
  // GSAP declares that it has no side effects, so a bare import of it would be dropped with a warning.
  return [...(one ?? [])]
    .filter((file) => other?.has(file) && !file.includes('/gsap/'))
    .map((file) => inProject(file));
}

/**
 * esbuild makes a chunk for every set of entry points that share a file, so each lazy screen would
 * splinter a game's first download into more files, which compress worse. A screen is therefore made
 * to import all that is loaded before it anyway, and those files stay together.
 */
export const scriptPlugin: esbuild.Plugin = {
  name: 'vira-scripts',
  async setup(build) {
    const shared = await loadedByBoth();
    const preludes = new Map<string, string[]>();

    build.onResolve({ filter: /^\./ }, ({ kind, importer, path: specifier }) => {
      if (kind !== 'dynamic-import' || importer === inProject('components/embed.ts'))
        return undefined;
      const file = path.resolve(importer, '..', specifier);
      const game = WITH_ACCOUNT.find((it) => file.startsWith(inProject('components', it)));
      preludes.set(file, game ? [entryOf(game)] : shared);
      return undefined;
    });

    build.onLoad({ filter: /[\\/]components[\\/].*\.ts$/ }, async ({ path: file }) => {
      const imports = (preludes.get(file) ?? []).map((it) => `import ${JSON.stringify(it)};`);
      return {
        contents: imports.join('') + minifyTemplates(await readFile(file, 'utf8')),
        loader: 'ts',
      };
    });
  },
};
