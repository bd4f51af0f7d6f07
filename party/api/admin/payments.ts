import { z } from 'zod';
import { Limiter } from '../../access/protocol.ts';
import { reasonSchema } from '../../audit/protocol.ts';
import { pageOf, rowOf } from '../../lists/protocol.ts';
import { settingsFor } from '../../partners/protocol.ts';
import {
  findingsSchema,
  orderColumns,
  orderIdSchema,
  orderParty,
  orderRecordSchema,
  periodSchema,
  Reconciliation,
  rulingSchema,
  termFor,
  type OrderRecord,
} from '../../payments/protocol.ts';
import { pageSchema, rowsOf } from '../../platform/paging.ts';
import { partnerIdSchema, roomId } from '../../platform/party.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Rooms } from '../../platform/rooms.ts';
import type { Runtime } from '../../platform/runtime.ts';
import {
  csvResponse,
  everyRow,
  exportQuerySchema,
  inBrasilia,
  readDay,
  tableOf,
} from '../../spreadsheet/protocol.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';

const ORDERS = '/api/admin/partners/:partner/orders';

const params = z.object({ orderId: orderIdSchema });

const filterSchema = z.object({
  status: orderRecordSchema.shape.status.optional(),
  q: z
    .string()
    .max(200)
    .default('')
    .describe(
      "An order's, a player's or the gateway's id, a day (31/12/2027) or a month (12/2027)",
    ),
});

function termOf({ status, q }: z.infer<typeof filterSchema>): string {
  const day = readDay(q);
  const month = q.trim().replace(/^(\d\d)\/(\d{4})$/, '$2-$1');
  return termFor(status, day === undefined ? month : inBrasilia(day).slice(0, 10));
}

const consultations = new Limiter({ burst: 30, everyMs: 5000, clients: 10_000 });

/** Every partner draws on the one quota that the operator has at the gateway. */
function ration(runtime: Runtime, partner: string, actor: string): void {
  if (actor === 'operator') return;
  if (consultations.waitMs(runtime, partner) > 0) {
    throw new Refusal('rate_limited', 'The gateway was asked too often. Wait a few seconds.');
  }
  consultations.count(runtime, partner);
}

/** An id that was never an order wakes no room. */
async function roomOf(rooms: Rooms, partner: string, id: string): Promise<string> {
  if (await rowOf(rooms, partner, 'orders', id)) return roomId(partner, id);
  throw new Refusal('not_found', 'There is no such order.');
}

export const paymentsEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: ORDERS,
    access: 'partner',
    summary: 'Pix orders, newest first',
    query: pageSchema.extend(filterSchema.shape),
    reply: rowsOf(orderRecordSchema),
    async handle({ rooms, partner, query: { limit, after, ...filter } }) {
      const term = termOf(filter);
      const page = await pageOf<OrderRecord>(rooms, partner, 'orders', { term, limit, after });
      if (page.rows.length > 0 || after || !filter.q) return page;
      // It may be the first characters of an id, which is all that the console shows.
      const { rows } = await pageOf<OrderRecord>(rooms, partner, 'orders', { prefix: term, limit });
      return { rows };
    },
  }),

  endpoint({
    method: 'GET',
    path: `${ORDERS}.csv`,
    access: 'partner',
    summary: 'Pix orders, for a spreadsheet',
    query: exportQuerySchema.extend(filterSchema.shape),
    reply: 'text/csv',
    async handle({ rooms, partner, query }) {
      const search = query.q ? { prefix: termOf(query) } : { term: termOf(query) };
      const rows = await everyRow((page) =>
        pageOf<OrderRecord>(rooms, partner, 'orders', { ...search, ...page }),
      );
      const distinct = [...new Map(rows.map((row) => [row.id, row])).values()];
      return csvResponse(
        `${partner}-orders`,
        tableOf(orderColumns(query.lang), distinct, query.lang),
      );
    },
  }),

  endpoint({
    method: 'GET',
    path: `${ORDERS}/:orderId`,
    access: 'partner',
    summary: 'One Pix order',
    params,
    reply: orderRecordSchema,
    handle: async ({ rooms, partner, params: { orderId } }) =>
      rooms.call(orderParty, await roomOf(rooms, partner, orderId), { type: 'order.view' }),
  }),

  endpoint({
    method: 'POST',
    path: `${ORDERS}/:orderId/ruling`,
    // A key must not undo a reversal: the money at stake is the operator's.
    access: 'operator',
    summary: "Decide what an order is worth in the player's wallet. It moves no money.",
    params: params.extend({ partner: partnerIdSchema }),
    body: rulingSchema.extend({ reason: reasonSchema }),
    reply: orderRecordSchema,
    async handle({ rooms, params: { partner, orderId }, body: { ruling, reason }, actor }) {
      await settingsFor(rooms, partner);
      const call = { type: 'order.rule', ruling, by: { actor, reason } } as const;
      return rooms.call(orderParty, await roomOf(rooms, partner, orderId), call);
    },
  }),

  endpoint({
    method: 'POST',
    path: `${ORDERS}/:orderId/check`,
    access: 'partner',
    summary: 'Have an order read from the gateway again, within a few seconds',
    params,
    body: z.strictObject({ reason: reasonSchema.optional() }),
    reply: orderRecordSchema,
    async handle({ rooms, runtime, partner, params: { orderId }, body, actor }) {
      ration(runtime, partner, actor);
      const call = { type: 'order.check', by: { actor, ...body } } as const;
      return rooms.call(orderParty, await roomOf(rooms, partner, orderId), call);
    },
  }),

  endpoint({
    method: 'GET',
    path: '/api/admin/partners/:partner/reconciliation',
    access: 'partner',
    summary: "Where the gateway's orders and the ledger disagree, a page at a time",
    query: periodSchema,
    reply: findingsSchema,
    handle({ rooms, runtime, partner, actor, query }) {
      ration(runtime, partner, actor);
      return new Reconciliation(rooms, runtime, partner, actor === 'operator').page(query);
    },
  }),
];
