import type { Game } from '../game.ts';

/** Opens the store's gems or gold over whatever is showing, which is there again afterwards. */
export const showShelf = (game: Game, section: 'gems' | 'gold'): void =>
  game.show(() => import('./counter.ts'), { section });
