import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  store: 'Loja',
  sections: { gems: 'Gemas', gold: 'Ouro', items: 'Reforços' },
  empty: 'Nada à venda por enquanto.',
  fixed: 'Você recebe exatamente o que vê.',
  history: 'Histórico',
  bundle: 'Pacote',
  purchase: 'Compra',
  buy: 'Comprar',
  retry: 'Repetir',
  topUp: 'Recarregar',
  getGems: 'Obter gemas',
  refuse: 'Agora não',
  youHave: 'Você tem',
  lacks: 'Faltam',
  paid: 'É seu! Já está no inventário.',
  great: 'Ótimo',
  gone: 'Este item não está mais à venda.',
  from: { store: 'Loja', starter: 'Pacote inicial', flash: 'Promo relâmpago' },
  loading: 'Carregando…',
  noPurchases: 'Você ainda não comprou nada.',
  failed: 'Não deu para carregar o histórico.',
  again: 'Tentar de novo',
  more: 'Ver mais',
  problems: {
    unknown_item: 'Este item não está mais à venda. Nada foi cobrado.',
    unknown_offer: 'Esta oferta não está mais disponível. Nada foi cobrado.',
    offer_expired: 'Esta oferta terminou. Nada foi cobrado.',
    already_bought: 'Você já comprou esta oferta.',
  },
};

const en: typeof ptBR = {
  store: 'Store',
  sections: { gems: 'Gems', gold: 'Gold', items: 'Boosters' },
  empty: 'Nothing is for sale just now.',
  fixed: 'You get exactly what you see.',
  history: 'History',
  bundle: 'Bundle',
  purchase: 'Purchase',
  buy: 'Buy',
  retry: 'Retry',
  topUp: 'Top up',
  getGems: 'Get gems',
  refuse: 'Not now',
  youHave: 'You have',
  lacks: 'You need another',
  paid: 'Yours! It is in your inventory.',
  great: 'Great',
  gone: 'This is no longer for sale.',
  from: { store: 'Store', starter: 'Starter pack', flash: 'Flash offer' },
  loading: 'Loading…',
  noPurchases: 'You have not bought anything yet.',
  failed: 'The history did not load.',
  again: 'Try again',
  more: 'Show more',
  problems: {
    unknown_item: 'This is no longer for sale. Nothing was charged.',
    unknown_offer: 'This offer is no longer available. Nothing was charged.',
    offer_expired: 'This offer has ended. Nothing was charged.',
    already_bought: 'You have already bought this offer.',
  },
};

export type StoreStrings = typeof ptBR;

export const storeStrings: Dictionary<StoreStrings> = { 'pt-BR': ptBR, en };
