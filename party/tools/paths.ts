import path from 'node:path';

/** A path inside the project, wherever the command was run from. */
export const inProject = (...parts: string[]): string =>
  path.resolve(import.meta.dirname, '../..', ...parts);

/** Where `npm run build:storybook` writes. */
export const STORYBOOK = inProject('dist/storybook');

export const MANIFEST = inProject('dist/custom-elements.json');

/** Where `npm run build:package` writes. */
export const PACKAGE = inProject('dist/package');

/** What an installed package serves, as `buildArcade` made it. */
export const PACKED_ARCADE = path.join(PACKAGE, 'arcade');

/** Whether this is the built command, which has no sources and no tools around it. */
export const IS_PACKED = import.meta.dirname === PACKAGE;
