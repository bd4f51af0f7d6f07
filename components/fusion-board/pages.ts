import type { FusionScreenClass } from './screen.ts';

/**
 * The screens that fill the game, each fetched when it is first needed. The currencies and the
 * bottom bar lie over them, `--_top` and `--_bottom` deep.
 */
export const PAGES = {
  home: () => import('./home/home.ts'),
  map: () => import('./map/map.ts'),
  evolve: () => import('./evolve/evolve.ts'),
  dragons: () => import('./collection/collection.ts'),
  store: () => import('./store/store.ts'),
  clan: () => import('./clan/clan.ts'),
  eggs: () => import('./hatchery/hatchery.ts'),
  ranking: () => import('./ranking/ranking.ts'),
  mirror: () => import('./mirror/mirror.ts'),
  ghost: () => import('./ghost/ghost.ts'),
} satisfies Record<string, () => Promise<{ default: FusionScreenClass }>>;

export type PageName = keyof typeof PAGES;

export const isPage = (name: string): name is PageName => Object.hasOwn(PAGES, name);
