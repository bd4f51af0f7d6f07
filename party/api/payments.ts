import { Hono, type Context } from 'hono';
import { directoryParty } from '../identity/protocol.ts';
import {
  chargeEntry,
  isAuthentic,
  orderIdSchema,
  orderParty,
  rulingSchema,
} from '../payments/protocol.ts';
import { roomId } from '../platform/party.ts';
import { check, Refusal } from '../platform/refusal.ts';
import { partnerIn } from './admin.ts';
import { bodyOf, type Api } from './context.ts';

/** A notice is a hint that an order is worth reading again. Its unsigned body is never looked at. */
export const paymentRoutes = new Hono<Api>().post('/mercado-pago', async (c) => {
  const { runtime, rooms } = c.var;
  const secret = runtime.variable('MERCADO_PAGO_WEBHOOK_SECRET');
  const chargeId = c.req.query('data.id');
  const [requestId, signature] = [c.req.header('x-request-id'), c.req.header('x-signature')];
  if (!secret || !isAuthentic({ chargeId, requestId, signature }, secret)) {
    throw new Refusal('invalid_credential', 'The notice is not signed by Mercado Pago.');
  }
  const { room, key } = chargeEntry(chargeId ?? '');
  const order = await rooms.call(directoryParty, room, { type: 'directory.find', key });
  // A notice of someone else's sale is dropped. So is one that outran the entry: polling finds it.
  if (order) await rooms.call(orderParty, order, { type: 'order.notice' });
  return c.json({ received: true });
});

const orderIn = (c: Context<Api>): string =>
  roomId(partnerIn(c), check(orderIdSchema, c.req.param('orderId')));

export const orderRoutes = new Hono<Api>()
  .get('/partners/:partner/orders/:orderId', async (c) =>
    c.json(await c.var.rooms.call(orderParty, orderIn(c), { type: 'order.view' })),
  )

  .post('/partners/:partner/orders/:orderId/ruling', async (c) => {
    const call = { type: 'order.rule', ...(await bodyOf(c, rulingSchema)) } as const;
    return c.json(await c.var.rooms.call(orderParty, orderIn(c), call));
  });
