import { z } from 'zod';
import { matchParty } from '../arena/protocol.ts';
import { bracketParty, runParty } from '../fusion/protocol.ts';
import { partnerOf, roomIdSchema } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import { visitorOf } from './context.ts';
import { endpoint, type Endpoint } from './endpoint.ts';
import { shape } from './reference/shapes.ts';

const params = z.object({ id: z.string() });

/** An id that no room could have is one more id that is not found. */
function roomNamed(id: string, kind: string): string {
  if (roomIdSchema.safeParse(id).success) return id;
  throw new Refusal('not_found', `There is no such ${kind}.`);
}

export const logEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: '/api/matches/:id',
    access: 'public',
    summary: "A finished match's log, which names seats and never people",
    params,
    reply: shape('MatchLog'),
    handle: ({ rooms, params: { id } }) =>
      rooms.call(matchParty, roomNamed(id, 'match'), { type: 'match.log' }),
  }),

  endpoint({
    method: 'GET',
    path: '/api/runs/:id',
    access: 'public',
    summary: "A run's log, once nobody can play its seed",
    params,
    reply: shape('RunLog'),
    handle: ({ rooms, params: { id } }) =>
      rooms.call(runParty, roomNamed(id, 'run'), { type: 'run.log' }),
  }),

  endpoint({
    method: 'GET',
    path: '/api/me/brackets/:id/replay',
    access: 'player',
    summary: "The player's finished run beside their rival's, with no seed",
    params,
    reply: shape('BracketReplay'),
    async handle({ c, rooms, params: { id } }) {
      const { partner, playerId } = await visitorOf(c);
      if (!roomIdSchema.safeParse(id).success || partnerOf(id) !== partner) {
        throw new Refusal('bracket_unknown', 'There is no such challenge.');
      }
      return rooms.call(bracketParty, id, { type: 'bracket.replay', playerId });
    },
  }),
];
