import { readFile } from 'node:fs/promises';
import * as esbuild from 'esbuild';
import { entriesOf, FIRST_LOAD, withImports, type AccountGame } from './first-load.ts';
import { keepGlobalsPrivate } from './private-globals.ts';
import { inProject } from './paths.ts';

const GAMES = Object.keys(FIRST_LOAD) as AccountGame[];
const STANDALONE = /[\\/]components[\\/](embed|loader[\\/]\w+-faces)\.ts$/;

/** esbuild leaves template literals alone, so their CSS is minified here, and their indentation dropped. */
function minifyTemplates(source: string): string {
  const minify = (_: string, css: string): string =>
    `css\`${esbuild.transformSync(css, { loader: 'css', minifyWhitespace: true }).code}\``;
  // A template with an expression, an escape or no rule in it is not a sheet, and stays as it is.
  return source.replace(/(?<!`)\bcss`([^`$\\{]*\{[^`$\\]*)`/g, minify).replace(/^ +/gm, '');
}

/** For each file that is fetched on demand, the files that are loaded before it anyway. */
async function findPreludes(): Promise<Map<string, string[]>> {
  const { metafile } = await esbuild.build({
    entryPoints: GAMES.flatMap(entriesOf),
    absWorkingDir: inProject(),
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    outdir: 'none',
  });
  const [one, other] = GAMES.map((game) => withImports(metafile.inputs, entriesOf(game)));
  // GSAP declares that it has no side effects, so a bare import of it would be dropped with a warning.
  const shared = [...(one ?? [])].filter((file) => other?.has(file) && !file.includes('/gsap/'));
  const fetched = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .filter(({ kind }) => kind === 'dynamic-import');
  return new Map(
    fetched.map(({ path: file }) => {
      const game = GAMES.find((it) => file.startsWith(`components/${it}/`));
      const before = game ? entriesOf(game).filter((entry) => entry !== file) : shared;
      return [inProject(file), before.map((it) => inProject(it))];
    }),
  );
}

/** With its own copy of all that it imports, a file shares no chunk and so waits for no other. */
async function inOnePiece(file: string): Promise<esbuild.OnLoadResult> {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [file],
    absWorkingDir: inProject(),
    external: ['*/index.ts', '*-faces.ts'],
    bundle: true,
    write: false,
    metafile: true,
    minifySyntax: true,
    format: 'esm',
  });
  const watchFiles = Object.keys(metafile.inputs).map((it) => inProject(it));
  return { contents: outputFiles[0]?.text, watchFiles };
}

/**
 * esbuild makes a chunk for every set of entry points that share a file, so each lazy screen would
 * splinter a game's first download into more files, which compress worse. A screen is therefore made
 * to import all that is loaded before it anyway, and those files stay together.
 */
export const scriptPlugin: esbuild.Plugin = {
  name: 'vira-scripts',
  async setup(build) {
    const preludes = await findPreludes();
    keepGlobalsPrivate(build);
    build.onLoad({ filter: STANDALONE }, ({ path: file }) => inOnePiece(file));
    build.onLoad({ filter: /[\\/]components[\\/].*\.ts$/ }, async ({ path: file }) => {
      const imports = (preludes.get(file) ?? []).map((it) => `import ${JSON.stringify(it)};`);
      return {
        contents: imports.join('') + minifyTemplates(await readFile(file, 'utf8')),
        loader: 'ts',
      };
    });
  },
};
