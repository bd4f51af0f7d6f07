import { z } from 'zod';
import type { HistoryPage } from '../arena/protocol.ts';
import type { Identity } from '../platform/protocol.ts';
import type { Rooms } from '../platform/rooms.ts';
import { commandSchema, playerParty, playerRoom, statementSchema } from '../player/protocol.ts';
import { endpoint, type Endpoint } from './endpoint.ts';
import { personalDataOf } from './personal-data.ts';
import { shape } from './reference/shapes.ts';

const journalPage = statementSchema
  .pick({ after: true })
  .extend({ limit: z.coerce.number().int().min(1).max(100).default(20) });

/** A page of one slice's history, newest first. */
async function historyOf(
  rooms: Rooms,
  session: Identity,
  slice: string,
  page: z.output<typeof journalPage>,
): Promise<{ entries: { at: number }[]; next?: string }> {
  const call = { type: 'player.journal', session, slice, ...page } as const;
  const { entries, next } = await rooms.call(playerParty, playerRoom(session), call);
  return { entries: entries.map(({ at, data }) => ({ ...(data as object), at })), next };
}

export const meEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: '/api/me',
    access: 'player',
    summary: 'The player: balances, items and progress',
    reply: shape('Me'),
    handle: ({ rooms, session }) =>
      rooms.call(playerParty, playerRoom(session), { type: 'player.view', session }),
  }),

  endpoint({
    method: 'POST',
    path: '/api/me/commands',
    access: 'player',
    summary: 'Carries out a command, once for each key',
    isKeyed: true,
    body: commandSchema,
    reply: z.object({ result: z.unknown(), me: shape('Me') }),
    handle: ({ rooms, session, key, body: command }) =>
      rooms.call(playerParty, playerRoom(session), {
        type: 'player.command',
        session,
        key,
        command,
      }),
  }),

  endpoint({
    method: 'GET',
    path: '/api/me/statement',
    access: 'player',
    summary: "One asset's ledger entries, newest first",
    query: statementSchema,
    reply: shape('Statement'),
    handle: ({ rooms, session, query }) =>
      rooms.call(playerParty, playerRoom(session), { type: 'player.statement', session, ...query }),
  }),

  endpoint({
    method: 'GET',
    path: '/api/me/export',
    access: 'player',
    summary: 'All that is held about the player',
    reply: shape('PlayerExport'),
    handle: ({ rooms, runtime, session }) => personalDataOf(rooms, runtime, session, session),
  }),

  endpoint({
    method: 'GET',
    path: '/api/me/matches',
    access: 'player',
    summary: "The player's arena matches, newest first",
    query: journalPage,
    reply: shape('HistoryPage'),
    async handle({ rooms, session, query }) {
      const { entries, next } = await historyOf(rooms, session, 'ladder', query);
      return { matches: entries, next } as HistoryPage;
    },
  }),

  endpoint({
    method: 'GET',
    path: '/api/me/purchases',
    access: 'player',
    summary: "What the player has bought in Dragon Fusion's store and offers, newest first",
    query: journalPage,
    reply: z.object({
      purchases: z.array(z.looseObject({ at: z.int() })),
      next: z.string().optional(),
    }),
    async handle({ rooms, session, query }) {
      const { entries, next } = await historyOf(rooms, session, 'store', query);
      return { purchases: entries, next };
    },
  }),
];
