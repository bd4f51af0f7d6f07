import { z } from 'zod';
import { lobbyFor, lobbyParty } from '../arena/protocol.ts';
import { DEMO_PARTNER, settingsFor } from '../partners/protocol.ts';
import {
  limitedAddress,
  playerKey,
  refuseIfFull,
  requireSpace,
  spend,
} from '../platform/admission.ts';
import { partnerIdSchema, partnerOf, roomIdSchema, type Party } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import { endpoint, type Endpoint } from './endpoint.ts';
import { signIn } from './sign-in.ts';

export const sessionEndpoints = (parties: readonly Party[]): Endpoint[] => [
  endpoint({
    method: 'POST',
    path: '/api/session',
    access: 'public',
    summary: "Open a guest's session, or sign in with a partner's token",
    body: z.strictObject({
      partner: partnerIdSchema.default(DEMO_PARTNER),
      token: z.string().optional().describe("A JWT from the partner's own login"),
    }),
    reply: z.object({
      token: z.string(),
      playerId: z.string(),
      tookGuest: z
        .boolean()
        .optional()
        .describe('The guest whose session came along is this player'),
      tokenMsLeft: z.number().optional().describe("Until the partner's token expires"),
    }),
    async handle({ c, rooms, runtime, body: { partner, token } }) {
      await settingsFor(rooms, partner);
      if (token !== undefined) return signIn(c, partner, token);
      refuseIfFull(runtime);
      const address = limitedAddress(c.req.raw, runtime);
      if (address) spend(runtime, 'guests', address);
      // A guest is only a signed token: nothing is stored until they act.
      const playerId = runtime.chance.hex(16);
      return { token: await runtime.tokens.session({ partner, playerId }), playerId };
    },
  }),

  endpoint({
    method: 'POST',
    path: '/api/tickets',
    access: 'player',
    summary: "A ticket that opens one room's socket, good for five minutes",
    body: z.strictObject({ party: z.string().max(32), room: roomIdSchema }),
    reply: z.object({
      ticket: z.string(),
      room: z.string().describe('The room to connect to. A busy queue has several.'),
    }),
    async handle({ rooms, runtime, session, body: to }) {
      const party = parties.find(({ name, intents }) => name === to.party && intents);
      if (!party) throw new Refusal('not_found', 'No party of that name takes sockets.');
      if (partnerOf(to.room) !== session.partner || party.admits?.(session, to.room) === false) {
        throw new Refusal('forbidden', 'This player may not enter that room.');
      }
      // Before the visit, or those who wait for space would keep their own rooms awake.
      requireSpace(runtime, { party, room: to.room, player: playerKey(session) });
      // Only the player's room knows whether this session has been outlived.
      await rooms.call(playerParty, playerRoom(session), { type: 'player.visit', session });
      const { lanes } = (await settingsFor(rooms, session.partner)).config;
      const room =
        party === lobbyParty ? lobbyFor(to.room, session.playerId, lanes.lobby) : to.room;
      return { ticket: await runtime.tokens.ticket(session, { ...to, room }), room };
    },
  }),
];
