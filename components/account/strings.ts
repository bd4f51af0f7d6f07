import type { Dictionary } from '../core/locale.ts';

const ptBR = {
  problems: {
    offline: 'Sem conexão. Tente de novo: nada será cobrado duas vezes.',
    unavailable: 'O servidor não respondeu. Tente de novo: nada será cobrado duas vezes.',
    server_full: 'O servidor está lotado. Espere um pouco: nada foi cobrado.',
    insufficient_balance: 'Seu saldo não é suficiente.',
    in_debt: 'Há um pagamento estornado em aberto. Compre $VIRA para quitá-lo.',
    price_changed: 'O preço mudou. Confira o novo valor.',
    feature_off: 'Este recurso está indisponível no momento.',
    game_off: 'Este jogo está indisponível no momento.',
  },
  unknownProblem: (code: string): string => `Não deu certo. Código: ${code}`,
  items: {
    'night-vision': 'Visão Noturna',
    'super-wall': 'Super Muralha',
    'golden-goal': 'Gol de Ouro',
    'box-prize': 'Caixa da Vitória',
  } as Record<string, string>,
};

const en: typeof ptBR = {
  problems: {
    offline: 'No connection. Try again: nothing will be charged twice.',
    unavailable: 'The server did not answer. Try again: nothing will be charged twice.',
    server_full: 'The server is full. Wait a moment: nothing was charged.',
    insufficient_balance: 'Your balance is not enough.',
    in_debt: 'A reversed payment is still open. Buy $VIRA to settle it.',
    price_changed: 'The price has changed. Check the new one.',
    feature_off: 'This feature is not available right now.',
    game_off: 'This game is not available right now.',
  },
  unknownProblem: (code: string): string => `That did not work. Code: ${code}`,
  items: {
    'night-vision': 'Night Vision',
    'super-wall': 'Super Wall',
    'golden-goal': 'Golden Goal',
    'box-prize': 'Victory Box',
  },
};

/** The words that several account screens share. */
export const accountStrings: Dictionary<typeof ptBR> = { key: 'account', 'pt-BR': ptBR, en };
