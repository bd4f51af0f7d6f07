import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  stage: (id: number): string => `Fase ${id}`,
  challenges: { mirror: 'Espelhado', friend: 'Com amigo', ghost: 'Fantasma' },
  challenge: 'Desafio',
  moves: 'Jogadas',
  goal: 'Meta',
  score: 'Pontos',
  pause: 'Pausa',

  place: (row: number, column: number): string => `linha ${row}, coluna ${column}`,
  scored: (points: string): string => `Mais ${points} pontos.`,
  waves: (count: number): string => `Cascata de ${count} ondas.`,
  fused: {
    hatchling: 'Nasceu um Filhote.',
    drake: 'Nasceu um Dragão.',
    elder: 'Nasceu um Ancião.',
  },
  freed: (count: number): string => `Correntes quebradas: ${count}.`,
  power: (count: number): string =>
    `Seu dragão usou o poder em ${count} ${count === 1 ? 'peça' : 'peças'}.`,
  stirred: 'O tabuleiro mudou.',
  stuck: 'Não havia troca possível: o tabuleiro foi embaralhado.',
  undone: 'Jogada desfeita.',

  weakness: (element: string): string => `Ponto fraco: ${element}.`,
  countdown: (moves: number): string => `O chefão ataca em ${moves} jogadas.`,
  threats: {
    freeze: 'Depois da próxima jogada, o chefão congela',
    chain: 'Depois da próxima jogada, o chefão acorrenta',
    rock: 'Depois da próxima jogada, o chefão atira pedras em',
  },
  attacks: {
    freeze: 'O chefão congelou',
    chain: 'O chefão acorrentou',
    rock: 'O chefão atirou pedras em',
  },
  missed: 'O ataque do chefão falhou.',
};

export type Strings = typeof ptBR;

const en: Strings = {
  stage: (id) => `Stage ${id}`,
  challenges: { mirror: 'Mirror', friend: 'Friendly', ghost: 'Ghost' },
  challenge: 'Challenge',
  moves: 'Moves',
  goal: 'Goal',
  score: 'Score',
  pause: 'Pause',

  place: (row, column) => `row ${row}, column ${column}`,
  scored: (points) => `${points} more points.`,
  waves: (count) => `A cascade of ${count} waves.`,
  fused: {
    hatchling: 'A hatchling was born.',
    drake: 'A drake was born.',
    elder: 'An elder was born.',
  },
  freed: (count) => `Chains broken: ${count}.`,
  power: (count) => `Your dragon's power hit ${count} ${count === 1 ? 'piece' : 'pieces'}.`,
  stirred: 'The board has changed.',
  stuck: 'No swap was possible, so the board was shuffled.',
  undone: 'Move undone.',

  weakness: (element) => `Weak to ${element}.`,
  countdown: (moves) => `The boss attacks in ${moves} moves.`,
  threats: {
    freeze: 'After the next move, the boss freezes',
    chain: 'After the next move, the boss chains',
    rock: 'After the next move, the boss throws rocks at',
  },
  attacks: { freeze: 'The boss froze', chain: 'The boss chained', rock: 'The boss threw rocks at' },
  missed: "The boss's attack missed.",
};

export const strings: Dictionary<Strings> = { key: 'fusion.stage', 'pt-BR': ptBR, en };
