import type { Cause, State } from '../../../party/catalogue/rules/redemption.ts';
import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  title: 'Resgates',
  lead: 'Os vales saem sozinhos. Os brindes esperam aqui até você entregar ou recusar.',
  ofPlayer: 'Os resgates de um jogador.',
  empty: 'Nenhum resgate esperando por você.',
  noneOfPlayer: 'Este jogador não fez resgates.',
  export: 'Exportar',
  item: 'Item',
  player: 'Usuário no parceiro',
  erased: 'Conta apagada',
  price: 'Preço',
  when: 'Pedido em',
  state: 'Situação',
  all: 'Todos',
  states: { requested: 'Pendente', delivered: 'Entregue', refused: 'Recusado' } satisfies Record<
    State,
    string
  >,
  causes: {
    declined: 'Recusado',
    out_of_stock: 'Sem estoque',
    price_changed: 'O preço mudou',
    unknown_item: 'Fora do catálogo',
  } satisfies Record<Cause, string>,
  deliver: {
    button: 'Entregar',
    action: 'Confirmar entrega',
    text: (price: string) =>
      `O jogador verá o resgate como entregue, e os ${price} não voltam. Não dá para desfazer.`,
    done: 'Entrega confirmada.',
  },
  refuse: {
    button: 'Recusar',
    action: 'Recusar resgate',
    text: (price: string) =>
      `O jogador recebe ${price} de volta, e o item volta ao estoque. Não dá para desfazer.`,
    done: 'Resgate recusado e reembolsado.',
  },
  errors: {
    already_settled: 'Outra pessoa já decidiu este resgate. Atualize a lista.',
    too_large: 'São linhas demais para exportar. Filtre a lista antes.',
  },
};

const en: typeof ptBR = {
  title: 'Redemptions',
  lead: 'Gift cards go out by themselves. Loyalty rewards wait here until you deliver or refuse them.',
  ofPlayer: "One player's redemptions.",
  empty: 'No redemption is waiting for you.',
  noneOfPlayer: 'This player has redeemed nothing.',
  export: 'Export',
  item: 'Item',
  player: "Partner's user",
  erased: 'Erased account',
  price: 'Price',
  when: 'Requested',
  state: 'State',
  all: 'All',
  states: { requested: 'Waiting', delivered: 'Delivered', refused: 'Refused' },
  causes: {
    declined: 'Refused',
    out_of_stock: 'Out of stock',
    price_changed: 'Price changed',
    unknown_item: 'Not on offer',
  },
  deliver: {
    button: 'Deliver',
    action: 'Confirm delivery',
    text: (price) =>
      `The player will see it as delivered, and the ${price} stay spent. This cannot be undone.`,
    done: 'Delivery confirmed.',
  },
  refuse: {
    button: 'Refuse',
    action: 'Refuse redemption',
    text: (price) =>
      `The player gets ${price} back, and the item returns to stock. This cannot be undone.`,
    done: 'Refused and refunded.',
  },
  errors: {
    already_settled: 'Someone else has already decided this one. Refresh the list.',
    too_large: 'There are too many rows to export. Filter the list first.',
  },
};

export type Strings = typeof ptBR;

export const strings: Dictionary<Strings> = { 'pt-BR': ptBR, en };
