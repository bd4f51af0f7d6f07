import { z } from 'zod';
import { directoryParty, entryFor } from '../../identity/protocol.ts';
import {
  subjectPurseSchema,
  subjectSchema,
  walletOfGrants,
  type SubjectPurse,
} from '../../moderation/protocol.ts';
import { playerIdSchema } from '../../platform/party.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Rooms } from '../../platform/rooms.ts';
import { digest } from '../../platform/rules/digest.ts';
import { playerParty, playerRoom } from '../../player/protocol.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';
import { knownPlayer, PLAYER_PATH, playerParams } from './known-player.ts';
import { checkAsset, grantBodySchema } from './ledgers.ts';

const named = z.object({ subject: subjectSchema });
const linkSchema = named.extend({ playerId: playerIdSchema });

async function purseOf(rooms: Rooms, partner: string, subject: string): Promise<SubjectPurse> {
  const { room, key } = entryFor(partner, 'subject', subject);
  const call = { type: 'directory.locker', key } as const;
  const { playerId, waiting } = await rooms.call(directoryParty, room, call);
  const inspect = { type: 'player.inspect' } as const;
  const { balances, items, earned } = playerId
    ? (await rooms.call(playerParty, playerRoom({ partner, playerId }), inspect)).me
    : walletOfGrants(waiting);
  return { subject, playerId, balances, items, earned };
}

/** For a partner's backend, which knows its users by its own ids. */
export const subjectEndpoints: Endpoint[] = [
  // A subject is any text, and no path can spell `..`, so these two take it outside the path.
  endpoint({
    method: 'POST',
    path: '/api/admin/partners/:partner/grants',
    access: 'partner',
    summary: 'Gives $VIRA or an item to a subject, even before its first visit',
    body: grantBodySchema.extend(named.shape),
    isKeyed: true,
    reply: subjectPurseSchema,
    async handle({ rooms, partner, actor, key: idempotencyKey, body }) {
      const { subject, reason, ...grant } = body;
      await checkAsset(rooms, partner, grant.asset);
      const { room, key } = entryFor(partner, 'subject', subject);
      const receipt = digest(JSON.stringify([key, idempotencyKey]));
      const by = { actor, reason };
      await rooms.call(directoryParty, room, { type: 'directory.grant', key, receipt, grant, by });
      return purseOf(rooms, partner, subject);
    },
  }),

  endpoint({
    method: 'GET',
    path: '/api/admin/partners/:partner/balances',
    access: 'partner',
    summary: "A subject's balances. Before its first visit, they are the grants that wait.",
    query: named,
    reply: subjectPurseSchema,
    handle: ({ rooms, partner, query }) => purseOf(rooms, partner, query.subject),
  }),

  endpoint({
    method: 'GET',
    path: '/api/admin/partners/:partner/subjects/:subject',
    access: 'partner',
    summary: "A subject's player",
    params: named,
    reply: linkSchema,
    async handle({ rooms, partner, params: { subject } }) {
      const { room, key } = entryFor(partner, 'subject', subject);
      const playerId = await rooms.call(directoryParty, room, { type: 'directory.find', key });
      if (!playerId) throw new Refusal('not_found', 'This subject has no player.');
      return { subject, playerId };
    },
  }),

  endpoint({
    method: 'GET',
    path: `${PLAYER_PATH}/subject`,
    access: 'partner',
    summary: "A player's subject",
    params: playerParams,
    reply: linkSchema,
    async handle(request) {
      const { subject, playerId } = (await knownPlayer(request)).row;
      if (!subject) throw new Refusal('not_found', 'This player has not signed in.');
      return { subject, playerId };
    },
  }),
];
