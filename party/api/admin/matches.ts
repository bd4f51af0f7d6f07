import { z } from 'zod';
import {
  matchFileSchema,
  matchPageSchema,
  matchParty,
  matchQuerySchema,
  ruledSchema,
  rulingSchema,
} from '../../arena/protocol.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';
import { MatchFinder } from './match-finder.ts';

const params = z.object({ matchId: z.string().max(100) });

export const matchesEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: '/api/admin/partners/:partner/matches',
    access: 'partner',
    summary: 'Live and past matches, newest first',
    query: matchQuerySchema,
    reply: matchPageSchema,
    handle: ({ rooms, partner, query }) => new MatchFinder(rooms, partner).page(query),
  }),
  endpoint({
    method: 'GET',
    path: '/api/admin/partners/:partner/matches/:matchId',
    access: 'partner',
    summary: 'A match: its seats, its kicks so far and, once it has ended, its log',
    params,
    reply: matchFileSchema,
    async handle({ rooms, partner, params }) {
      const finder = new MatchFinder(rooms, partner);
      const room = await finder.roomOf(params.matchId);
      return finder.named(await rooms.call(matchParty, room, { type: 'match.file' }));
    },
  }),
  endpoint({
    method: 'POST',
    path: '/api/admin/partners/:partner/matches/:matchId/rulings',
    access: 'partner',
    summary: 'Force the result of a match, or void it, and correct what it paid',
    params,
    body: rulingSchema,
    isKeyed: true,
    reply: ruledSchema,
    async handle({ rooms, partner, params, actor, key, body: { verdict, reason } }) {
      const room = await new MatchFinder(rooms, partner).roomOf(params.matchId);
      const by = { actor, reason };
      return rooms.call(matchParty, room, { type: 'match.force', key, verdict, by });
    },
  }),
];
