import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  praise: ['Boa!', 'Mandou bem!', 'Incrível!', 'Lendário!'],
  combinations: {
    cross: 'Fogo cruzado!',
    'wide-cross': 'Supercruz!',
    'wide-area': 'Erupção!',
    'hatchling-storm': 'Revoada!',
    'drake-storm': 'Meteoros!',
    board: 'Fúria ancestral!',
  },
  powers: {
    fire: 'Bola de fogo',
    water: 'Maré alta',
    earth: 'Avalanche',
    air: 'Vendaval',
    light: 'Raios de sol',
    shadow: 'Anoitecer',
  },
  stuck: 'Embaralhando…',
  extraMoves: (moves: number): string => `+${moves} ${moves === 1 ? 'jogada' : 'jogadas'}`,
  spareMoves: (moves: number): string => `Bônus × ${moves}`,
  parried: 'Defendeu!',
  turbo: 'Turbo!',
};

const en: typeof ptBR = {
  praise: ['Nice!', 'Great!', 'Amazing!', 'Legendary!'],
  combinations: {
    cross: 'Crossfire!',
    'wide-cross': 'Supercross!',
    'wide-area': 'Eruption!',
    'hatchling-storm': 'Swarm!',
    'drake-storm': 'Meteors!',
    board: 'Ancient fury!',
  },
  powers: {
    fire: 'Fireball',
    water: 'High tide',
    earth: 'Landslide',
    air: 'Gale',
    light: 'Sunbeams',
    shadow: 'Nightfall',
  },
  stuck: 'Shuffling…',
  extraMoves: (moves) => `+${moves} ${moves === 1 ? 'move' : 'moves'}`,
  spareMoves: (moves) => `Bonus × ${moves}`,
  parried: 'Parried!',
  turbo: 'Turbo!',
};

/** What is written across the board. */
export const strings: Dictionary<typeof ptBR> = { key: 'fusion.motion', 'pt-BR': ptBR, en };
