import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  label: (step: number, of: number): string => `Tutorial, passo ${step} de ${of}`,
  skip: 'Fechar o tutorial',
  steps: {
    swap: ['Combine três', 'Arraste uma peça para o lado, ou toque em duas vizinhas.'],
    goal: ['Olhe a meta', 'Cumpra a meta lá em cima antes de as jogadas acabarem.'],
    fusion: ['Funda peças', 'Quatro ou mais viram um dragão. Combine-o e ele limpa muito!'],
    boosters: ['Travou?', 'Os reforços ajudam, e não gastam jogada. Continue!'],
    done: ['Tutorial concluído!', 'Agora é com você.'],
  },
};

const en: typeof ptBR = {
  label: (step: number, of: number): string => `Tutorial, step ${step} of ${of}`,
  skip: 'Close the tutorial',
  steps: {
    swap: ['Match three', 'Drag a piece sideways, or tap two neighbours.'],
    goal: ['Mind the goal', 'Meet the goal at the top before your moves run out.'],
    fusion: ['Fuse pieces', 'Four or more become a dragon. Match it and it clears a lot!'],
    boosters: ['Stuck?', 'Boosters help, and cost no move. Keep going!'],
    done: ['Tutorial complete!', 'It is up to you now.'],
  },
};

export const strings: Dictionary<typeof ptBR> = { key: 'fusion.tutorial', 'pt-BR': ptBR, en };
