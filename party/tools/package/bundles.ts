import * as esbuild from 'esbuild';
import project from '../../../package.json' with { type: 'json' };
import { COMMON } from '../build.ts';
import { PACKAGE } from '../paths.ts';
import { ENTRIES } from './entries.ts';

const SHARED = {
  ...COMMON,
  outdir: PACKAGE,
  splitting: true,
  charset: 'utf8',
  // A partner's page then has one Lit, and Node gets the build of it that needs no DOM.
  external: Object.keys(project.dependencies),
} satisfies esbuild.BuildOptions;

/** What a partner's bundler takes. A screen that the script fetches on demand stays a file apart. */
export async function buildModules(): Promise<void> {
  await esbuild.build({
    ...SHARED,
    entryPoints: ENTRIES,
    chunkNames: 'chunks/[name]-[hash]',
    // Where a partner's bundle is served from says nothing of where the arcade is.
    define: { 'import.meta.url': `"npm:npm-${project.version.replaceAll('.', '-')}.js"` },
  });
}

/** Its files sit directly in the package's folder, which is how they know that they are packed. */
export async function buildCommand(): Promise<void> {
  await esbuild.build({
    ...SHARED,
    entryPoints: ['party/tools/command.ts'],
    platform: 'node',
    chunkNames: 'command-[hash]',
    // Only a clone compiles, so these two imports are never reached.
    external: [...SHARED.external, 'esbuild', './party/tools/build.ts'],
    // For the CommonJS libraries in it.
    banner: {
      js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);",
    },
  });
}
