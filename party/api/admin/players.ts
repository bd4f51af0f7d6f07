import { z } from 'zod';
import { reasonSchema } from '../../audit/protocol.ts';
import { directoryParty, entryFor } from '../../identity/protocol.ts';
import { pageOf, rowOf } from '../../lists/protocol.ts';
import {
  dossierSchema,
  playerQuerySchema,
  playerRowSchema,
  searchFor,
  type PlayerRow,
} from '../../moderation/protocol.ts';
import { rowsOf } from '../../platform/paging.ts';
import { playerIdSchema } from '../../platform/party.ts';
import type { Rooms } from '../../platform/rooms.ts';
import { playerParty } from '../../player/protocol.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';
import { personalDataOf } from '../personal-data.ts';
import { shape } from '../reference/shapes.ts';
import { dossierOf } from './dossier.ts';
import { expel } from './expulsion.ts';
import { knownPlayer, PLAYER_PATH, playerParams, type AboutPlayer } from './known-player.ts';
import { ledgerEndpoints } from './ledgers.ts';
import { subjectEndpoints } from './subjects.ts';

const judgement = {
  method: 'POST',
  access: 'partner',
  params: playerParams,
  body: z.strictObject({ reason: reasonSchema }),
} as const;

async function carryOut(
  deed: 'suspend' | 'lift' | 'export' | 'erase',
  request: AboutPlayer & { actor: string; body: { reason: string } },
): Promise<void> {
  const { rooms, actor, body } = request;
  const { room } = await knownPlayer(request);
  await rooms.call(playerParty, room, { type: `moderation.${deed}`, by: { actor, ...body } });
}

/** The player whose subject, id or short id is exactly this text. */
async function exactly(rooms: Rooms, partner: string, text: string): Promise<PlayerRow | null> {
  for (const subject of new Set([text, text.trim()])) {
    const { room, key } = entryFor(partner, 'subject', subject);
    const holder = await rooms.call(directoryParty, room, { type: 'directory.find', key });
    if (holder) return rowOf(rooms, partner, 'players', holder);
  }
  const id = text.trim().toLowerCase();
  if (playerIdSchema.safeParse(id).success) return rowOf(rooms, partner, 'players', id);
  if (!/^[0-9a-f]{8}$/.test(id)) return null;
  const { rows } = await pageOf<PlayerRow>(rooms, partner, 'players', { limit: 1, term: id });
  return rows[0] ?? null;
}

export const playersEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: '/api/admin/partners/:partner/players',
    access: 'partner',
    summary: 'Players, newest first. A search gives an exact id or subject first, then nicknames.',
    query: playerQuerySchema,
    reply: rowsOf(playerRowSchema),
    async handle({ rooms, partner, query: { q = '', status, limit, after } }) {
      const request = { limit, after, ...searchFor(q, status !== undefined) };
      const { rows, next } = await pageOf<PlayerRow>(rooms, partner, 'players', request);
      const exact = q ? await exactly(rooms, partner, q) : null;
      const first = exact && !after && (!status || exact.isSuspended) ? [exact] : [];
      return { rows: [...first, ...rows.filter((it) => it.playerId !== exact?.playerId)], next };
    },
  }),

  endpoint({
    method: 'GET',
    path: PLAYER_PATH,
    access: 'partner',
    summary: "A player's profile, holdings and progress",
    params: playerParams,
    reply: dossierSchema,
    handle: dossierOf,
  }),

  endpoint({
    ...judgement,
    path: `${PLAYER_PATH}/suspend`,
    summary: 'Shuts a player out, and closes their sockets',
    reply: dossierSchema,
    async handle(request) {
      await carryOut('suspend', request);
      await expel(request.rooms, request.partner, request.params.playerId);
      return dossierOf(request);
    },
  }),

  endpoint({
    ...judgement,
    path: `${PLAYER_PATH}/lift`,
    summary: 'Lifts a suspension',
    reply: dossierSchema,
    async handle(request) {
      await carryOut('lift', request);
      return dossierOf(request);
    },
  }),

  endpoint({
    ...judgement,
    path: `${PLAYER_PATH}/export`,
    summary: 'All that is held about a player. It is a POST because it goes in the audit trail.',
    reply: shape('PlayerExport'),
    async handle(request) {
      const { rooms, runtime, partner, params } = request;
      await carryOut('export', request);
      return personalDataOf(rooms, runtime, { partner, ...params });
    },
  }),

  endpoint({
    ...judgement,
    path: `${PLAYER_PATH}/erase`,
    summary: 'Erases a player for good, as they could themselves',
    reply: playerParams,
    async handle(request) {
      await carryOut('erase', request);
      return request.params;
    },
  }),

  ...ledgerEndpoints,
  ...subjectEndpoints,
];
