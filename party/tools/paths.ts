import path from 'node:path';

/** A path inside the project, wherever the command was run from. */
export const inProject = (...parts: string[]): string =>
  path.resolve(import.meta.dirname, '../..', ...parts);

/** Where `npm run build:storybook` writes. */
export const STORYBOOK = inProject('dist/storybook');
