import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  pages: 'Telas do jogo',
  settings: 'Configurações',
  waiting: (name: string, count: number | string): string =>
    `${name}: ${count} ${count === 1 ? 'pendência' : 'pendências'}`,
  full: 'Cheia',
  nextIn: 'mais uma em',
  loading: 'Carregando…',
  pageFailed: 'Esta tela não carregou. Confira sua conexão.',
  code: 'Código',
  retry: 'Tentar de novo',
};

const en: typeof ptBR = {
  pages: 'Screens of the game',
  settings: 'Settings',
  waiting: (name, count) => `${name}: ${count} waiting`,
  full: 'Full',
  nextIn: 'one more in',
  loading: 'Loading…',
  pageFailed: 'This screen did not load. Check your connection.',
  code: 'Code',
  retry: 'Try again',
};

export const strings: Dictionary<typeof ptBR> = { key: 'fusion.frame', 'pt-BR': ptBR, en };
