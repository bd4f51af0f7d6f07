import path from 'node:path';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import { scriptOptions } from '../build.ts';
import { entriesOf, withImports } from '../first-load.ts';
import { inProject } from '../paths.ts';

/** In kB of 1,000 bytes, gzipped. */
export const BUDGETS = { loader: 2, jogadas: 50, arena: 90, fusion: 130 };

export type Download = keyof typeof BUDGETS;

const LOADER = 'components/embed.ts';
const faces = (of: string): string => `components/loader/${of}-faces.ts`;

/** Bytes of all the script that a lone tag loads before play, the loader included, file by file. */
export async function measureSizes(): Promise<Record<Download, number>> {
  const built = await esbuild.build({ ...scriptOptions('site'), write: false, metafile: true });
  const { outputs } = built.metafile;
  const gzipped = (file: string): number => {
    const found = built.outputFiles.find((it) => it.path === path.resolve(inProject(), file));
    if (!found) throw new Error(`The build has no ${file}.`);
    return gzipSync(found.contents, { level: 6 }).length;
  };

  const sizeOf = (...entries: string[]): number => {
    const roots = entries.map((entry) => {
      const file = Object.keys(outputs).find((it) => outputs[it]?.entryPoint === entry);
      if (!file) throw new Error(`${entry} is not an entry point.`);
      return file;
    });
    return [...withImports(outputs, roots)].reduce((sum, file) => sum + gzipped(file), 0);
  };

  return {
    loader: sizeOf(LOADER),
    jogadas: sizeOf(LOADER, faces('jogadas'), 'components/jogadas-machine/index.ts'),
    arena: sizeOf(LOADER, faces('game'), ...entriesOf('penalty-arena')),
    fusion: sizeOf(LOADER, faces('game'), ...entriesOf('fusion-board')),
  };
}
