import { z } from 'zod';
import type { Listed } from '../platform/storage/listing.ts';
import type { Column, Language } from '../spreadsheet/protocol.ts';
import { ORDER_STATUSES, RULINGS, worthOf, type Order } from './rules/order.ts';
import { dayOf, monthOf } from './rules/purchases.ts';

export const orderRecordSchema = z.object({
  id: z.string(),
  playerId: z.string(),
  reference: z.string().describe('Our name for it at the gateway'),
  chargeId: z.string().optional().describe("The gateway's name for it"),
  gateway: z.enum(['mercado-pago', 'sandbox']).nullable(),
  status: z.enum(ORDER_STATUSES),
  centavos: z.int(),
  refunded: z.int().describe('In centavos'),
  vira: z.int(),
  worth: z.int().describe('The $VIRA that it has left in the wallet'),
  isDisputed: z.boolean(),
  ruling: z.enum(RULINGS).optional(),
  mismatch: z
    .object({ isPaid: z.boolean(), centavos: z.int().optional(), reference: z.string() })
    .optional()
    .describe('What the gateway showed, where it was not what was ordered'),
  minutes: z.int(),
  createdAt: z.int(),
  since: z.int().describe('When it took its present status'),
  expiresAt: z.int(),
});

/** An order as the operator sees it. */
export type OrderRecord = z.infer<typeof orderRecordSchema>;

/** The schema leaves out the payer, the code and the idempotency keys. */
export const recordOf = (id: string, order: Order): OrderRecord =>
  orderRecordSchema.parse({ ...order, id, worth: worthOf(order) });

/** A list has one index, so a search within a status is a term of its own. */
export const termFor = (status = '', word = ''): string => `${status} ${word}`.trim();

export function listingOf(row: OrderRecord): Listed<OrderRecord> {
  const { id, createdAt: at, status, playerId, chargeId = '', reference } = row;
  const words = ['', id, playerId, chargeId, reference, dayOf(at), monthOf(at)];
  return { id, at, row, terms: words.flatMap((word) => [word, termFor(status, word)]) };
}

const PORTUGUESE: Record<OrderRecord['status'] | NonNullable<OrderRecord['ruling']>, string> = {
  creating: 'gerando',
  pending: 'aguardando',
  paid: 'pago',
  expired: 'expirado',
  cancelled: 'cancelado',
  failed: 'recusado',
  unavailable: 'indisponível',
  mismatched: 'divergente',
  reverse: 'estornar',
  restore: 'devolver',
  credit: 'creditar',
  dismiss: 'encerrar',
};

export function orderColumns(language: Language): Column<OrderRecord>[] {
  const say = (word: keyof typeof PORTUGUESE): string =>
    language === 'en' ? word : PORTUGUESE[word];
  return [
    ['Pedido', 'Order', ({ id }) => id],
    ['Data', 'Date', ({ createdAt }) => new Date(createdAt)],
    ['Situação', 'Status', ({ status }) => say(status)],
    ['Valor (R$)', 'Amount (R$)', ({ centavos }) => ({ centavos })],
    ['Reembolsado (R$)', 'Refunded (R$)', ({ refunded }) => ({ centavos: refunded })],
    ['Pacote ($VIRA)', 'Pack ($VIRA)', ({ vira }) => vira],
    ['Creditado ($VIRA)', 'Credited ($VIRA)', ({ worth }) => worth],
    ['Contestado', 'Disputed', ({ isDisputed }) => (isDisputed ? 'x' : '')],
    ['Decisão', 'Ruling', ({ ruling }) => ruling && say(ruling)],
    ['Jogador', 'Player', ({ playerId }) => playerId],
    ['Gateway', 'Gateway', ({ gateway }) => gateway],
    ['ID no gateway', 'ID at the gateway', ({ chargeId }) => chargeId],
  ];
}
