import type { Metafile } from 'esbuild';

/** The entry points that each game with account screens has loaded by the time it can be played. */
export const FIRST_LOAD = {
  'penalty-arena': ['index.ts'],
  'fusion-board': ['index.ts', 'frame/frame.ts', 'home/home.ts', 'play/play.ts'],
};

export type AccountGame = keyof typeof FIRST_LOAD;

export const entriesOf = (game: AccountGame): string[] =>
  FIRST_LOAD[game].map((file) => `components/${game}/${file}`);

/** These files and all that they import statically, among a build's inputs or its outputs. */
export function withImports(
  graph: Metafile['inputs'] | Metafile['outputs'],
  roots: string[],
): Set<string> {
  const files = new Set(roots);
  // A set's iterator also visits what is added on the way.
  for (const file of files) {
    for (const { kind, path } of graph[file]?.imports ?? []) {
      if (kind === 'import-statement' && path in graph) files.add(path);
    }
  }
  return files;
}
