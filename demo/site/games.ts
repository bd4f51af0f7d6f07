import { html } from 'hono/html';
import type { Page } from './shell.ts';

const jogadas = {
  description: 'Um toque, um número de jogadas. Sem previsão de resultados.',
  kind: 'game jogadas',
  scripts: ['/embed.js', '/jogadas/views.js'],
};

/** Each game alone on its page. `?lang=en` puts it in English. */
export const GAMES: Page[] = [
  {
    path: '/arena/',
    title: 'Vira Arena · Vira Arcade',
    description: 'Disputa de pênaltis com cartas, um contra um.',
    kind: 'game arena',
    scripts: ['/embed.js', '/game.js'],
    main: html`<penalty-arena></penalty-arena>`,
  },
  {
    path: '/fusion/',
    title: 'Dragon Fusion · Vira Arcade',
    description: 'Combine elementos e funda dragões.',
    kind: 'game fusion',
    scripts: ['/embed.js', '/game.js', '/fusion/sample-video.js'],
    main: html`<fusion-board></fusion-board>`,
  },
  {
    ...jogadas,
    path: '/jogadas/',
    title: 'Jogadas: como funciona · Vira Arcade',
    main: html`<jogadas-machine></jogadas-machine>`,
  },
  {
    ...jogadas,
    path: '/jogadas/sortear/',
    title: 'Jogadas · Vira Arcade',
    main: html`<jogadas-machine view="jogadas"></jogadas-machine>`,
  },
];
