import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  buy: 'Comprar $VIRA',
  earned: (amount: string): string => `${amount} valem para resgates`,
  debt: (amount: string): string =>
    `Um pagamento foi estornado e faltam ${amount} $VIRA. Compras e resgates voltam quando uma nova recarga cobrir esse valor.`,
  shortcuts: {
    shop: 'Cartas VIP',
    boxes: 'Caixas',
    catalogue: 'Resgates',
    statement: 'Extrato',
    profile: 'Perfil',
    privacy: 'Privacidade',
  },
};

const en: typeof ptBR = {
  buy: 'Buy $VIRA',
  earned: (amount: string): string => `${amount} can be redeemed`,
  debt: (amount: string): string =>
    `A payment was reversed, and ${amount} $VIRA is missing. Buying and redeeming come back once a new top-up covers it.`,
  shortcuts: {
    shop: 'VIP cards',
    boxes: 'Boxes',
    catalogue: 'Rewards',
    statement: 'Statement',
    profile: 'Profile',
    privacy: 'Privacy',
  },
};

export const strings: Dictionary<typeof ptBR> = { key: 'account.wallet', 'pt-BR': ptBR, en };
