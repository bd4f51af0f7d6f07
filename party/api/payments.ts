import { z } from 'zod';
import { directoryParty } from '../identity/protocol.ts';
import { chargeEntry, isAuthentic, orderParty } from '../payments/protocol.ts';
import { Refusal } from '../platform/refusal.ts';
import { endpoint, type Endpoint } from './endpoint.ts';

export const noticeEndpoints: Endpoint[] = [
  // A notice is a hint that an order is worth reading again. Its unsigned body is never looked at.
  endpoint({
    method: 'POST',
    path: '/api/payments/mercado-pago',
    access: 'public',
    isVital: true,
    summary: "Mercado Pago's webhook, which it signs in `x-signature`",
    query: z.object({ 'data.id': z.string().optional() }),
    reply: z.object({ received: z.boolean() }),
    async handle({ runtime, rooms, query: { 'data.id': chargeId }, c }) {
      const secret = runtime.variable('MERCADO_PAGO_WEBHOOK_SECRET');
      const [requestId, signature] = [c.req.header('x-request-id'), c.req.header('x-signature')];
      if (!secret || !isAuthentic({ chargeId, requestId, signature }, secret)) {
        throw new Refusal('invalid_credential', 'The notice is not signed by Mercado Pago.');
      }
      const { room, key } = chargeEntry(chargeId ?? '');
      const order = await rooms.call(directoryParty, room, { type: 'directory.find', key });
      // A notice of someone else's sale is dropped. So is one that outran the entry: polling finds it.
      if (order) await rooms.call(orderParty, order, { type: 'order.notice' });
      return { received: true };
    },
  }),
];
