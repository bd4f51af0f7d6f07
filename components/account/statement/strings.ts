import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  entries: 'Movimentações',
  loading: 'Carregando…',
  empty: 'Nenhuma movimentação ainda. Seus prêmios e compras vão aparecer aqui.',
  failed: 'Não deu para carregar o extrato.',
  retry: 'Tentar de novo',
  more: 'Ver mais',
  balance: 'saldo',
  origins: { granted: 'bônus', bought: 'comprado', earned: 'conquistado' },
  reasons: {
    'catalogue.redeem': 'Resgate',
    'catalogue.refund': 'Resgate reembolsado',
    'box.open': 'Caixa aberta',
    'arena.prize': 'Prêmio de partida',
    'pix.credit': 'Recarga por Pix',
    'pix.reversal': 'Pix estornado',
    'pix.restored': 'Estorno desfeito',
    'store.buy': 'Loja do Dragon Fusion',
    'offer.buy': 'Oferta do Dragon Fusion',
    'pass.buy': 'Passe da temporada',
    'pass.claim': 'Prêmio do passe',
    'season.prize': 'Prêmio da temporada',
    welcome: 'Boas-vindas',
    'partner.grant': 'Presente do site',
  } as Record<string, string>,
};

const en: typeof ptBR = {
  entries: 'Entries',
  loading: 'Loading…',
  empty: 'Nothing here yet. Your prizes and purchases will show up here.',
  failed: 'The statement did not load.',
  retry: 'Try again',
  more: 'Show more',
  balance: 'balance',
  origins: { granted: 'bonus', bought: 'bought', earned: 'earned' },
  reasons: {
    'catalogue.redeem': 'Redemption',
    'catalogue.refund': 'Redemption refunded',
    'box.open': 'Box opened',
    'arena.prize': 'Match prize',
    'pix.credit': 'Pix top-up',
    'pix.reversal': 'Pix reversed',
    'pix.restored': 'Reversal undone',
    'store.buy': 'Dragon Fusion store',
    'offer.buy': 'Dragon Fusion offer',
    'pass.buy': 'Season pass',
    'pass.claim': 'Pass reward',
    'season.prize': 'Season prize',
    welcome: 'Welcome gift',
    'partner.grant': 'Gift from this site',
  },
};

export const strings: Dictionary<typeof ptBR> = { 'pt-BR': ptBR, en };
