/** The height of the arena and of Dragon Fusion. */
export const GAME_HEIGHT = 'var(--vira-height, clamp(520px, 100svh, 760px))';

/** A percentage in a padding is of the width, and the factor turns the difference into a switch. */
const below = (width: number, narrow: string, wide: string): string =>
  `clamp(${wide}, (${width}px - 100%) * 999, ${narrow})`;

/**
 * Jogadas is as tall as its text, which a page cannot know ahead. So it takes at least these
 * heights, as a `padding-top`, and they fit its text at every width from 300 px.
 */
export const JOGADAS_HEIGHT = {
  landing: below(960, below(320, '1132px', '1084px'), '780px'),
  jogadas: below(960, '812px', '736px'),
};

/** For a page's own sheet: a module is deferred, so the page may be painted before the loader runs. */
export const reserveCss = (): string => `
:is(penalty-arena, fusion-board):not(:defined) { display: block; height: ${GAME_HEIGHT}; }
jogadas-machine:not(:defined) { display: flow-root; }
jogadas-machine:not(:defined)::before { content: ''; float: left; padding-top: ${JOGADAS_HEIGHT.landing}; }
jogadas-machine[view='jogadas']:not(:defined)::before { padding-top: ${JOGADAS_HEIGHT.jogadas}; }
`;
