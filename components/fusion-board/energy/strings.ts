import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  meter: 'Energia',
  short: 'Sua energia acabou por enquanto.',
  full: 'Energia cheia!',
  ready: 'Já dá para continuar!',
  cost: 'Cada tentativa custa',
  nextUnit: 'Mais 1 em',
  nextStage: 'Uma tentativa em',
  filled: 'Barra cheia em',
  refill: (amount: number): string => `Recarregar +${amount}`,
  purse: 'Você tem',
  moreGems: 'Conseguir gemas',
  start: (stage: number): string => `Começar a fase ${stage}`,
  problems: {
    insufficient_balance: 'Faltam gemas. Chefões, baús e fases com três estrelas dão mais.',
    energy_full: 'Sua energia já está cheia.',
  },
};

const en: typeof ptBR = {
  meter: 'Energy',
  short: 'You are out of energy for now.',
  full: 'Full of energy!',
  ready: 'You can carry on!',
  cost: 'Each attempt costs',
  nextUnit: '1 more in',
  nextStage: 'One attempt in',
  filled: 'A full bar in',
  refill: (amount) => `Refill +${amount}`,
  purse: 'You have',
  moreGems: 'Get gems',
  start: (stage) => `Start stage ${stage}`,
  problems: {
    insufficient_balance: 'You need more gems. Bosses, chests and three-star wins give them.',
    energy_full: 'Your energy is already full.',
  },
};

export const strings: Dictionary<typeof ptBR> = { key: 'fusion.energy', 'pt-BR': ptBR, en };
