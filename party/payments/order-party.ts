import { z } from 'zod';
import { authorSchema } from '../audit/protocol.ts';
import { playerIdSchema, type Party } from '../platform/party.ts';
import type { OrderRecord } from './record.ts';
import { MAX_CENTAVOS } from './rules/money.ts';
import { RULINGS, type Charge } from './rules/order.ts';

export const centavos = z.int().min(1).max(MAX_CENTAVOS);
export const vira = z.int().min(1).max(10_000_000);
/** Mercado Pago takes from half an hour to thirty days. */
export const minutes = z.int().min(30).max(1440);

export const rulingSchema = z.strictObject({
  ruling: z
    .enum(RULINGS)
    .describe('`reverse` or `restore` a paid order; `credit` or `dismiss` a mismatched one'),
});

const orderCalls = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('order.open'),
    playerId: playerIdSchema,
    centavos,
    vira,
    minutes,
    payer: z.strictObject({ email: z.string(), cpf: z.string().optional() }),
  }),
  z.strictObject({ type: z.literal('order.cancel') }),
  z.strictObject({ type: z.literal('order.simulate') }),
  z.strictObject({ type: z.literal('order.notice') }),
  z.strictObject({ type: z.literal('order.view') }),
  rulingSchema.extend({ type: z.literal('order.rule'), by: authorSchema }),
  z.strictObject({ type: z.literal('order.check'), by: authorSchema }),
  z.strictObject({ type: z.literal('order.sandbox') }),
]);

export interface OrderProtocol {
  party: 'order';
  intent: never;
  message: never;
  call: z.infer<typeof orderCalls>;
  replies: {
    'order.view': OrderRecord;
    'order.rule': OrderRecord;
    'order.check': OrderRecord;
    'order.sandbox': Charge | null;
  };
}

export const orderParty: Party<OrderProtocol> = { name: 'order', calls: orderCalls };
