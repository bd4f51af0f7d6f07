import type { DiscrepancyKind } from '../../../party/payments/rules/discrepancy.ts';
import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  lead: 'Compara cada pedido criado no período com o gateway e com o extrato do jogador. Nada é alterado.',
  from: 'De',
  to: 'Até',
  run: 'Conciliar',
  resume: 'Continuar de onde parou',
  running: (count: string) => `Conferindo… Pedidos até agora: ${count}.`,
  clean: (count: string) => `Tudo confere. Pedidos conferidos: ${count}.`,
  found: (found: string, count: string) => `Divergências: ${found}. Pedidos conferidos: ${count}.`,
  kind: 'Divergência',
  order: 'Pedido',
  ordered: 'Cobrado',
  paid: 'Recebido',
  due: 'Devido',
  credited: 'No extrato',
  kinds: {
    paid_not_credited: ['Pago e não creditado', 'Abra o pedido e consulte o gateway.'],
    credited_not_paid: ['Creditado e não pago', 'Abra o pedido e estorne o $VIRA.'],
    amounts_differ: ['Valores diferentes', 'Abra o pedido e decida.'],
    reversed_not_debited: ['Devolvido e não debitado', 'Abra o pedido e consulte o gateway.'],
    unknown_order: ['Pagamento desconhecido', 'Procure este ID no Mercado Pago.'],
  } satisfies Record<DiscrepancyKind, [name: string, advice: string]>,
  errors: {
    bad_period: 'Escolha de 1 a 30 dias, começando hoje ou antes.',
    gateway_failed: 'O gateway não respondeu, e a conferência ficou incompleta.',
  },
};

const en: typeof ptBR = {
  lead: "Compares each order made in the period with the gateway and with its player's ledger. Nothing is changed.",
  from: 'From',
  to: 'To',
  run: 'Reconcile',
  resume: 'Carry on from there',
  running: (count) => `Checking… Orders so far: ${count}.`,
  clean: (count) => `Everything agrees. Orders checked: ${count}.`,
  found: (found, count) => `Discrepancies: ${found}. Orders checked: ${count}.`,
  kind: 'Discrepancy',
  order: 'Order',
  ordered: 'Charged',
  paid: 'Received',
  due: 'Due',
  credited: 'In the ledger',
  kinds: {
    paid_not_credited: ['Paid and not credited', 'Open the order and ask the gateway.'],
    credited_not_paid: ['Credited and not paid', 'Open the order and take the $VIRA back.'],
    amounts_differ: ['Amounts differ', 'Open the order and rule on it.'],
    reversed_not_debited: ['Reversed and not debited', 'Open the order and ask the gateway.'],
    unknown_order: ['Unknown to us', 'Look this ID up in Mercado Pago.'],
  },
  errors: {
    bad_period: 'Choose from 1 to 30 days, beginning today or earlier.',
    gateway_failed: 'The gateway did not answer, so the check is incomplete.',
  },
};

export type ReconciliationStrings = typeof ptBR;

export const reconciliationStrings: Dictionary<ReconciliationStrings> = { 'pt-BR': ptBR, en };
