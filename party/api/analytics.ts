import { z } from 'zod';
import { clientAddress, Limiter } from '../access/protocol.ts';
import { settingsFor } from '../partners/protocol.ts';
import { pageOf } from '../platform/gate.ts';
import { Refusal } from '../platform/refusal.ts';
import { analyticsSchema, collectorRoom, statsParty } from '../stats/protocol.ts';
import { endpoint, type Endpoint } from './endpoint.ts';

/** A tab sends one batch a minute, and a mobile carrier puts many phones behind one address. */
const batches = new Limiter({ burst: 120, everyMs: 250, clients: 10_000 });

export const analyticsEndpoints: Endpoint[] = [
  endpoint({
    method: 'POST',
    path: '/api/analytics',
    access: 'public',
    summary: 'Add anonymous counts of what only a browser sees to the charts',
    body: analyticsSchema,
    bodyBytes: 4096,
    reply: z.object({}),
    async handle({ rooms, runtime, body: { partner, counts }, c }) {
      const client = clientAddress(c.req.raw, runtime);
      if (batches.waitMs(runtime, client) > 0) {
        throw new Refusal('rate_limited', 'Too many batches came from this address.');
      }
      batches.count(runtime, client);
      await settingsFor(rooms, partner, pageOf(c.req.raw));
      const room = collectorRoom(partner, runtime.chance.hex(2));
      await rooms.call(statsParty, room, { type: 'stats.events', counts });
      return {};
    },
  }),
];
