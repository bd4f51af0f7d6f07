import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  loading: 'Preparando o replay…',
  play: 'Assistir',
  pause: 'Pausar',
  previous: 'Lance anterior',
  next: 'Próximo lance',
  position: (move: number, moves: number): string => `Lance ${move} de ${moves}`,
  slider: 'Lance do replay',
  ended: 'Fim da partida',
  alone: 'A partida do rival ainda não pode ser vista.',
  download: 'Baixar o registro da partida',
  verify: 'Confira a pontuação com',
  opensIn: 'O registro para conferir a partida abre em',
  problems: { seed_open: 'Este tabuleiro ainda pode ser jogado. Tente de novo em instantes.' },
};

const en: typeof ptBR = {
  loading: 'Preparing the replay…',
  play: 'Watch',
  pause: 'Pause',
  previous: 'Previous move',
  next: 'Next move',
  position: (move, moves) => `Move ${move} of ${moves}`,
  slider: 'Move of the replay',
  ended: 'Run over',
  alone: "The rival's run cannot be watched yet.",
  download: "Download the run's log",
  verify: 'Check its score with',
  opensIn: 'The log for checking this run opens in',
  problems: { seed_open: 'This board can still be played. Try again in a moment.' },
};

export const strings: Dictionary<typeof ptBR> = { key: 'fusion.replay', 'pt-BR': ptBR, en };
