import { execFile } from 'node:child_process';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { inProject, PACKAGE } from '../paths.ts';
import { ENTRIES } from './entries.ts';

const RELATIVE_IMPORT = /((?:from|import|module) ?\(?["'])(\.[^"']+)\.ts(["'])/g;
/** These register inner tags, which a partner's types are better without. */
const INNER_TAG_IMPORT = /^import ['"].*\n/gm;

/** The types of the entry points, and of no file that they do not lead to. */
export async function buildDeclarations(): Promise<void> {
  await mkdir(inProject('dist'), { recursive: true });
  const all = await mkdtemp(inProject('dist/types-'));
  try {
    await emitInto(all);
    // A set's iterator also visits what is added on the way.
    const reached = new Set(Object.values(ENTRIES).map((it) => path.normalize(it.slice(0, -3))));
    for (const name of reached) {
      const emitted = await readFile(path.join(all, `${name}.d.ts`), 'utf8');
      const text = emitted.replace(INNER_TAG_IMPORT, '');
      for (const [, , target = ''] of text.matchAll(RELATIVE_IMPORT)) {
        reached.add(path.join(name, '..', target));
      }
      const file = path.join(PACKAGE, 'types', `${name}.d.ts`);
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, text.replace(RELATIVE_IMPORT, '$1$2.js$3'));
    }
  } finally {
    await rm(all, { recursive: true });
  }
}

async function emitInto(folder: string): Promise<void> {
  const config = {
    extends: inProject('tsconfig.json'),
    compilerOptions: {
      noEmit: false,
      // `npm run typecheck` does the checking.
      noCheck: true,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: inProject(),
      outDir: folder,
      types: [],
    },
    include: [],
    files: Object.values(ENTRIES).map((it) => inProject(it)),
  };
  await writeFile(path.join(folder, 'tsconfig.json'), JSON.stringify(config));
  const tsc = inProject('node_modules/typescript/bin/tsc');
  await promisify(execFile)(process.execPath, [tsc, '--project', folder]);
}
