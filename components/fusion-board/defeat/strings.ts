import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  defeat: 'Derrota',
  reasons: {
    'out-of-moves': 'Suas jogadas acabaram.',
    'gave-up': 'Você desistiu desta fase.',
    abandoned: 'A partida ficou parada por tempo demais.',
  },
  missing: 'Faltou',
  nextDrops: 'Próximas peças',
  continuesLeft: (count: number): string =>
    `Continue neste tabuleiro: ${count === 1 ? 'última chance' : `até ${count} vezes`} nesta partida.`,
  noContinues: 'Você já usou todas as continuações desta partida.',
  extraMoves: (moves: number): string => `+${moves} ${moves === 1 ? 'jogada' : 'jogadas'}`,
  confirm: 'Confirmar',
  video: (moves: number): string => `+${moves} com um vídeo`,
  getGems: 'Obter gemas',
  giveUp: 'Desistir',
  again: 'Tentar de novo',
  map: 'Mapa',
  home: 'Início',
};

const en: typeof ptBR = {
  defeat: 'Defeat',
  reasons: {
    'out-of-moves': 'You ran out of moves.',
    'gave-up': 'You gave this stage up.',
    abandoned: 'The run was left idle for too long.',
  },
  missing: 'Still needed',
  nextDrops: 'Next pieces',
  continuesLeft: (count) =>
    `Carry on with this board: ${count === 1 ? 'last chance' : `up to ${count} times`} in this run.`,
  noContinues: "You have used all of this run's continues.",
  extraMoves: (moves) => `+${moves} ${moves === 1 ? 'move' : 'moves'}`,
  confirm: 'Confirm',
  video: (moves) => `+${moves} for a video`,
  getGems: 'Get gems',
  giveUp: 'Give up',
  again: 'Try again',
  map: 'Map',
  home: 'Home',
};

export const defeatStrings: Dictionary<typeof ptBR> = { key: 'fusion.defeat', 'pt-BR': ptBR, en };
