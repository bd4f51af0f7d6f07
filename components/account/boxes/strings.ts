import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  held: (count: number): string => (count === 1 ? '1 caixa' : `${count} caixas`),
  open: 'Abrir caixa',
  openAnother: 'Abrir outra',
  won: 'Você ganhou',
  empty: 'Nenhuma caixa por enquanto',
  howToWin: 'Sua primeira vitória do dia no Vira Arena vale uma caixa.',
  odds: 'Chances de cada prêmio',
  fair: 'Um prêmio por caixa, sorteado no servidor. Caixas não são vendidas.',
  kinds: 'Tipos de caixa',
  problems: {
    insufficient_balance: 'Você não tem mais dessa caixa.',
    unknown_item: 'Essa caixa não está mais disponível.',
    offline: 'Sem conexão. Tente de novo: você não perde a caixa nem o prêmio.',
  },
};

const en: typeof ptBR = {
  held: (count: number): string => (count === 1 ? '1 box' : `${count} boxes`),
  open: 'Open box',
  openAnother: 'Open another',
  won: 'You won',
  empty: 'No boxes for now',
  howToWin: 'Your first win of the day in Vira Arena gives you a box.',
  odds: 'The chance of each prize',
  fair: 'One prize a box, drawn on the server. Boxes are not for sale.',
  kinds: 'Kinds of box',
  problems: {
    insufficient_balance: 'You have no more of this box.',
    unknown_item: 'This box is no longer available.',
    offline: 'No connection. Try again: you will lose neither the box nor the prize.',
  },
};

export const strings: Dictionary<typeof ptBR> = { key: 'account.boxes', 'pt-BR': ptBR, en };
