// The one script that a page needs. It holds each tag's place, and fetches a game as one nears.

import { GAME_HEIGHT, JOGADAS_HEIGHT } from './core/space.ts';
import { isFirstCopy } from './loader/copies.ts';
import { welcome, type Game } from './loader/game.ts';
import { searchFor } from './loader/search.ts';

const FULL_GAME = {
  css: `:host{width:100%;height:${GAME_HEIGHT}}div{background:var(--vira-background,#0b1240)}`,
  loadFaces: () => import('./loader/game-faces.ts'),
};

const GAMES: Record<string, Game> = {
  'penalty-arena': { ...FULL_GAME, load: () => import('./penalty-arena/index.ts') },
  'fusion-board': { ...FULL_GAME, load: () => import('./fusion-board/index.ts') },
  'jogadas-machine': {
    css:
      `div{background:#1b0f2b}div::before{padding-top:${JOGADAS_HEIGHT.landing}}` +
      `:host([view=jogadas i]) div::before{padding-top:${JOGADAS_HEIGHT.jogadas}}`,
    loadFaces: () => import('./loader/jogadas-faces.ts'),
    load: () => import('./jogadas-machine/index.ts'),
  },
};

if (isFirstCopy()) {
  searchFor(Object.keys(GAMES), (element) => {
    const game = GAMES[element.localName];
    if (game) welcome(element, game);
  });
}
