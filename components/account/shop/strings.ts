import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  balance: 'Seu saldo',
  effects: {
    'night-vision': 'Veja o chute do rival antes de defender.',
    'super-wall': 'Defenda um chute comum, em qualquer canto.',
    'golden-goal': 'Passa por qualquer carta comum, e vale dois.',
  },
  held: (count: number): string => (count ? `Você tem ${count}` : 'Você não tem'),
  buy: (card: string, price: string): string => `Comprar ${card} por ${price} $VIRA`,
  short: (missing: string): string => `Faltam ${missing} $VIRA. Recarregue com Pix.`,
  topUp: 'Recarregar com Pix',
  bought: (card: string): string => `${card} já está no seu inventário!`,
  rule: 'Cada carta vale uma vez por partida, no modo Clássico.',
  autoUse: 'Uso automático',
  autoUseHint: 'Se o tempo acabar, o jogo usa cartas que você já tem. Nunca mexe no saldo.',
};

const en: typeof ptBR = {
  balance: 'Your balance',
  effects: {
    'night-vision': "See your rival's kick before you dive.",
    'super-wall': 'Save an ordinary kick, wherever it goes.',
    'golden-goal': 'Beats any ordinary card, and counts as two.',
  },
  held: (count) => (count ? `You have ${count}` : 'You have none'),
  buy: (card, price) => `Buy ${card} for ${price} $VIRA`,
  short: (missing) => `You need ${missing} more $VIRA. Top up with Pix.`,
  topUp: 'Top up with Pix',
  bought: (card) => `${card} is in your inventory!`,
  rule: 'Each card can be played once a match, in Classic mode.',
  autoUse: 'Auto-use',
  autoUseHint:
    'If time runs out, the game plays cards that you hold. It never spends your balance.',
};

export const strings: Dictionary<typeof ptBR> = { key: 'account.shop', 'pt-BR': ptBR, en };
