// Builds all that `files` in package.json names.
import { rm } from 'node:fs/promises';
import { buildArcade } from '../build.ts';
import { PACKAGE, PACKED_ARCADE } from '../paths.ts';
import { buildStorybook, canBuildStorybook } from '../storybook.ts';
import { buildCommand, buildModules } from './bundles.ts';
import { buildDeclarations } from './declarations.ts';
import './write-manifest.ts';

await rm(PACKAGE, { recursive: true, force: true });
await Promise.all([
  buildArcade(PACKED_ARCADE),
  buildModules(),
  buildCommand(),
  buildDeclarations(),
]);
if (canBuildStorybook()) await buildStorybook();
