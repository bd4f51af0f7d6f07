import { Hono, type Context } from 'hono';
import {
  chargeParty,
  chargeRoom,
  isAuthentic,
  orderIdSchema,
  orderParty,
  rulingSchema,
} from '../payments/protocol.ts';
import { roomId } from '../platform/party.ts';
import { check, Refusal } from '../platform/refusal.ts';
import { Rooms } from '../platform/rooms.ts';
import { partnerIn } from './admin.ts';
import { bodyOf, type Api } from './context.ts';

/** A notice is a hint that an order is worth reading again. Its unsigned body is never looked at. */
export const paymentRoutes = new Hono<Api>().post('/mercado-pago', async (c) => {
  const { runtime } = c.var;
  const secret = runtime.variable('MERCADO_PAGO_WEBHOOK_SECRET');
  const chargeId = c.req.query('data.id');
  const [requestId, signature] = [c.req.header('x-request-id'), c.req.header('x-signature')];
  if (!secret || !isAuthentic({ chargeId, requestId, signature }, secret)) {
    throw new Refusal('invalid_credential', 'The notice is not signed by Mercado Pago.');
  }
  // These rooms answer once the hint is stored, without waiting for an order that may be busy.
  const rooms = new Rooms(runtime, () => c.env.parties);
  if (chargeId) await rooms.call(chargeParty, chargeRoom(chargeId), { type: 'charge.notice' });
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
