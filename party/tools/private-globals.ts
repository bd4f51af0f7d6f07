import { readFile } from 'node:fs/promises';
import type * as esbuild from 'esbuild';

const LIBRARIES =
  /[\\/](lit-html|lit-element|reactive-element|decorators[\\/]property|gsap-core)\.js$/;

/** Each turns a global into a property of an object that is thrown away. */
const REWRITES: [RegExp, string][] = [
  // Lists of the copies on a page, and hooks through which a page's own Lit would patch ours.
  [/\b\w+\.((?:gsap|litHtml|litElement|reactiveElement)\w*(?:Versions|Support))\b/g, '({}).$1'],
  // Only standard decorators keep anything in these two, and ours are the experimental kind.
  [/\b(?:\w+\.)?litPropertyMetadata\b/g, '({map:new WeakMap}).map'],
  [/\bSymbol\.metadata\?\?=/g, '({}).metadata??='],
];

/** Lit and GSAP write to `window` as they load. Our copies must neither do so nor meet the page's. */
export function keepGlobalsPrivate(build: esbuild.PluginBuild): void {
  build.onLoad({ filter: LIBRARIES }, async ({ path }) => ({
    contents: REWRITES.reduce(
      (source, [global, standIn]) => source.replace(global, standIn),
      await readFile(path, 'utf8'),
    ),
  }));
}
