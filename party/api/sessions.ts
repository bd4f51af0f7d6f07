import { Hono } from 'hono';
import { z } from 'zod';
import { DEMO_PARTNER, settingsFor } from '../partners/protocol.ts';
import { partnerIdSchema, partnerOf, roomIdSchema, type Party } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import { bodyOf, playerOf, type Api } from './context.ts';
import { recoveryRoutes } from './recovery.ts';
import { signIn } from './sign-in.ts';

const sessionRequest = z.strictObject({
  partner: partnerIdSchema.default(DEMO_PARTNER),
  token: z.string().optional(),
});
const ticketRequest = z.strictObject({ party: z.string().max(32), room: roomIdSchema });

export function sessionRoutes(parties: readonly Party[]): Hono<Api> {
  return new Hono<Api>()
    .route('/', recoveryRoutes)

    .post('/session', async (c) => {
      const { rooms, runtime } = c.var;
      const { partner, token } = await bodyOf(c, sessionRequest);
      await settingsFor(rooms, partner, c.req.header('Origin'));
      if (token !== undefined) return c.json(await signIn(c, partner, token));
      // A guest is only a signed token: nothing is stored until they act.
      const playerId = runtime.chance.hex(16);
      return c.json({ token: await runtime.tokens.session({ partner, playerId }), playerId });
    })

    .post('/tickets', async (c) => {
      const who = await playerOf(c);
      const to = await bodyOf(c, ticketRequest);
      await settingsFor(c.var.rooms, who.partner, c.req.header('Origin'));
      const party = parties.find(({ name, intents }) => name === to.party && intents);
      if (!party) throw new Refusal('not_found', 'No party of that name takes sockets.');
      if (partnerOf(to.room) !== who.partner || party.admits?.(who, to.room) === false) {
        throw new Refusal('forbidden', 'This player may not enter that room.');
      }
      // Only the player's room knows whether this session has been outlived.
      await c.var.rooms.call(playerParty, playerRoom(who), { type: 'player.visit', session: who });
      return c.json({ ticket: await c.var.runtime.tokens.ticket(who, to) });
    });
}
