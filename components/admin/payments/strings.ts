import type { OrderStatus, Ruling } from '../../../party/payments/rules/order.ts';
import type { Dictionary } from '../../core/locale.ts';

type Words = [action: string, consequence: string, past: string];

const ptBR = {
  title: 'Pagamentos',
  lead: 'Os pedidos de Pix, e a conferência deles com o extrato dos jogadores.',
  orders: 'Pedidos',
  reconciliation: 'Conciliação',
  empty: 'Ainda não há pedidos de Pix.',
  search: 'ID do pedido ou do jogador, dia ou mês',
  export: 'Exportar',
  order: 'Pedido',
  when: 'Criado em',
  since: 'Situação desde',
  player: 'Jogador',
  amount: 'Valor',
  refunded: 'Reembolsado',
  pack: 'Pacote',
  worth: 'Creditado',
  status: 'Situação',
  gateway: 'Gateway',
  chargeId: 'ID no gateway',
  reference: 'Referência',
  ruling: 'Última decisão',
  all: 'Todas as situações',
  test: 'Teste',
  disputed: 'Contestado',
  reversed: 'Estornado',
  statuses: {
    creating: 'Gerando',
    pending: 'Aguardando',
    paid: 'Pago',
    expired: 'Expirado',
    cancelled: 'Cancelado',
    failed: 'Recusado',
    unavailable: 'Indisponível',
    mismatched: 'Divergente',
  } satisfies Record<OrderStatus, string>,
  mismatch: (isPaid: boolean, amount: string, reference: string) =>
    `O gateway mostrou um pedido ${isPaid ? 'pago' : 'não pago'} de ${amount}, com a referência “${reference}”. Isso não é o que pedimos.`,
  otherAmount: 'outro valor ou moeda',
  check: 'Consultar o gateway',
  checking: 'Consulta pedida. O resultado aparece em alguns segundos.',
  noMoney: 'Nenhum dinheiro se move: reembolsos são feitos no Mercado Pago.',
  ruled: 'Decisão registrada.',
  rulings: {
    reverse: [
      'Estornar o $VIRA',
      'O crédito sai da carteira. Se já foi gasto, o jogador fica devendo.',
      'Estornado',
    ],
    restore: [
      'Devolver o $VIRA',
      'O crédito volta à carteira, menos o que foi reembolsado.',
      'Devolvido',
    ],
    credit: [
      'Creditar o pacote',
      'O pedido passa a valer como pago, e o jogador recebe o pacote inteiro.',
      'Creditado à mão',
    ],
    dismiss: [
      'Encerrar sem crédito',
      'O jogador não recebe nada, e a conciliação deixa de apontar o pedido.',
      'Encerrado',
    ],
  } satisfies Record<Ruling, Words>,
  errors: {
    not_paid: 'Este pedido não foi pago.',
    not_mismatched: 'Este pedido já não está divergente.',
    too_large: 'São linhas demais para exportar. Busque um mês, como 12/2027.',
  },
};

const en: typeof ptBR = {
  title: 'Payments',
  lead: "Pix orders, and how they compare with the players' ledgers.",
  orders: 'Orders',
  reconciliation: 'Reconciliation',
  empty: 'No Pix orders yet.',
  search: 'Order or player ID, day or month',
  export: 'Export',
  order: 'Order',
  when: 'Created',
  since: 'Status since',
  player: 'Player',
  amount: 'Amount',
  refunded: 'Refunded',
  pack: 'Pack',
  worth: 'Credited',
  status: 'Status',
  gateway: 'Gateway',
  chargeId: 'ID at the gateway',
  reference: 'Reference',
  ruling: 'Last ruling',
  all: 'Every status',
  test: 'Test',
  disputed: 'Disputed',
  reversed: 'Reversed',
  statuses: {
    creating: 'Creating',
    pending: 'Waiting',
    paid: 'Paid',
    expired: 'Expired',
    cancelled: 'Cancelled',
    failed: 'Refused',
    unavailable: 'Unavailable',
    mismatched: 'Mismatched',
  },
  mismatch: (isPaid, amount, reference) =>
    `The gateway showed ${isPaid ? 'a paid' : 'an unpaid'} order of ${amount}, with the reference “${reference}”. That is not what we asked for.`,
  otherAmount: 'another amount or currency',
  check: 'Ask the gateway',
  checking: 'Asked. The answer shows in a few seconds.',
  noMoney: 'No money moves: refunds are made in Mercado Pago.',
  ruled: 'Ruling recorded.',
  rulings: {
    reverse: [
      'Take the $VIRA back',
      'The credit leaves the wallet. If it was spent, the player is left in debt.',
      'Reversed',
    ],
    restore: [
      'Give the $VIRA back',
      'The credit returns to the wallet, less what was refunded.',
      'Restored',
    ],
    credit: [
      'Credit the pack',
      'The order counts as paid, and the player gets the whole pack.',
      'Credited by hand',
    ],
    dismiss: [
      'Close without credit',
      'The player gets nothing, and reconciliation stops naming the order.',
      'Closed',
    ],
  },
  errors: {
    not_paid: 'This order was not paid.',
    not_mismatched: 'This order is no longer mismatched.',
    too_large: 'There are too many rows to export. Search for a month, such as 12/2027.',
  },
};

export type Strings = typeof ptBR;

export const strings: Dictionary<Strings> = { 'pt-BR': ptBR, en };
