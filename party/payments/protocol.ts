import { z } from 'zod';
import { entryFor } from '../identity/protocol.ts';
import { centavos, minutes, vira } from './order-party.ts';
import type { Progress, Settlement } from './rules/letters.ts';
import { MAX_CENTAVOS } from './rules/money.ts';
import { ORDER_STATUSES } from './rules/order.ts';
import type { PixConfig } from './rules/purchases.ts';
import type { PixCommand } from './rules/slice.ts';

export { orderParty, rulingSchema, type OrderProtocol } from './order-party.ts';
export {
  findingsSchema,
  periodSchema,
  Reconciliation,
  type Discrepancy,
  type Findings,
} from './reconciliation.ts';
export { orderColumns, orderRecordSchema, termFor, type OrderRecord } from './record.ts';
export { isAuthentic } from './rules/signature.ts';
export type { PixSummary } from './rules/slice.ts';

export const orderIdSchema = z.string().regex(/^[0-9a-f]{24}$/, 'Not an order id');

const typed = z.string().max(300).optional();

const pack = z.strictObject({
  id: z.string().regex(/^[a-z0-9-]{1,32}$/, 'Use up to 32 lower-case letters, digits and hyphens'),
  centavos,
  vira,
});

export const pixConfigSchema = z.strictObject({
  packs: z
    .array(pack)
    .max(8)
    .refine((all) => new Set(all.map(({ id }) => id)).size === all.length, 'Two packs share an id')
    .default([
      { id: 'handful', centavos: 490, vira: 500 },
      { id: 'pile', centavos: 990, vira: 1100 },
      { id: 'heap', centavos: 1990, vira: 2400 },
      { id: 'treasure', centavos: 4990, vira: 6500 },
    ]),
  requireCpf: z.boolean().default(false),
  minutes: minutes.default(30),
}) satisfies z.ZodType<PixConfig>;

/** What a player may ask of their room. */
export const pixCommands = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('pix.order'),
    pack: z.string().max(64),
    centavos,
    vira: vira.optional(),
    email: typed,
    cpf: typed,
  }),
  z.strictObject({ type: z.literal('pix.cancel'), orderId: orderIdSchema }),
  z.strictObject({ type: z.literal('pix.simulate'), orderId: orderIdSchema }),
  z.strictObject({ type: z.literal('pix.acknowledge'), orderId: orderIdSchema }),
  z.strictObject({
    type: z.literal('pix.limit'),
    centavos: z.int().min(0).max(MAX_CENTAVOS).nullable(),
  }),
]) satisfies z.ZodType<PixCommand>;

export interface PixResults {
  /** The new order, or the pending one for the same pack. Its code comes in `me.pix.order`. */
  'pix.order': { orderId: string };
}

/** What an order tells its player's room. */
export const pixMail = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('pix.progress'),
    orderId: orderIdSchema,
    status: z.enum(ORDER_STATUSES),
    code: z.string().optional(),
    expiresAt: z.number(),
    isTest: z.boolean(),
  }),
  z.strictObject({
    type: z.literal('pix.settle'),
    orderId: orderIdSchema,
    vira: z.int(),
    centavos: centavos.optional(),
    returned: z.int().default(0),
    isTest: z.boolean(),
  }),
]) satisfies z.ZodType<Progress | Settlement>;

/** A notice carries only the gateway's id and names no partner, so these shards are the gateway's. */
export const chargeEntry = (chargeId: string): ReturnType<typeof entryFor> =>
  entryFor('mercado-pago', 'charge', chargeId.toLowerCase());
