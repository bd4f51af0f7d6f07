import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  goals: {
    score: (amount: string): string => `faça ${amount} pontos`,
    collect: (amount: string, element: string): string => `junte ${amount} de ${element}`,
    ice: (amount: string): string => `quebre ${amount} de gelo`,
    eggs: (amount: string): string =>
      `leve ${amount} ${amount === '1' ? 'ovo' : 'ovos'} até embaixo`,
    rocks: (amount: string): string => `quebre ${amount} ${amount === '1' ? 'pedra' : 'pedras'}`,
    boss: (amount: string): string => `tire ${amount} de vida do chefão`,
  },
  goalMet: 'meta cumprida',
};

const en: typeof ptBR = {
  goals: {
    score: (amount) => `score ${amount} points`,
    collect: (amount, element) => `collect ${amount} ${element}`,
    ice: (amount) => `break ${amount} ice`,
    eggs: (amount) => `bring ${amount} ${amount === '1' ? 'egg' : 'eggs'} to the bottom`,
    rocks: (amount) => `break ${amount} ${amount === '1' ? 'rock' : 'rocks'}`,
    boss: (amount) => `take ${amount} health from the boss`,
  },
  goalMet: 'goal met',
};

export const goalStrings: Dictionary<typeof ptBR> = { key: 'fusion.stage.goal', 'pt-BR': ptBR, en };
