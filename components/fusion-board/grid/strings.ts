import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  dragons: { hatchling: 'Filhote', drake: 'Dragão', elder: 'Ancião' },
  lines: { row: 'horizontal', column: 'vertical' },
  dragonOf: (dragon: string, element: string): string => `${dragon} de ${element}`,
  egg: 'Ovo',
  hole: 'Buraco',
  rock: (hits: number): string => (hits > 1 ? 'Rocha dura' : 'Rocha'),
  chained: 'na corrente',
  onIce: (layers: number): string => (layers > 1 ? 'no gelo duplo' : 'no gelo'),
  threatened: 'na mira do chefão',
  cell: (what: string, row: number, column: number): string =>
    `${what}, linha ${row}, coluna ${column}`,
  board: 'Tabuleiro',
  nextDrops: 'Próximas',
  keys: 'As setas percorrem o tabuleiro. Enter escolhe uma peça, e a próxima seta a troca de lugar.',
  noMatch: 'Essa troca não combina nada.',
  stuckFast: 'Rochas e peças na corrente não saem do lugar.',
  hint: (from: string, to: string): string => `Troque ${from}, com ${to}.`,
};

export type GridStrings = typeof ptBR;

const en: GridStrings = {
  dragons: { hatchling: 'hatchling', drake: 'drake', elder: 'elder' },
  lines: { row: 'horizontal', column: 'vertical' },
  dragonOf: (dragon, element) => `${element} ${dragon}`,
  egg: 'Egg',
  hole: 'Hole',
  rock: (hits) => (hits > 1 ? 'Hard rock' : 'Rock'),
  chained: 'in chains',
  onIce: (layers) => (layers > 1 ? 'on double ice' : 'on ice'),
  threatened: 'in the boss’s sights',
  cell: (what, row, column) => `${what}, row ${row}, column ${column}`,
  board: 'Board',
  nextDrops: 'Next',
  keys: 'Arrow keys move around the board. Enter picks a piece, and the next arrow swaps it.',
  noMatch: 'That swap matches nothing.',
  stuckFast: 'Rocks and chained pieces do not move.',
  hint: (from, to) => `Swap ${from}, with ${to}.`,
};

export const gridStrings: Dictionary<GridStrings> = { key: 'fusion.grid', 'pt-BR': ptBR, en };
