import { z } from 'zod';
import { reasonSchema } from '../../audit/protocol.ts';
import { rowOf } from '../../lists/protocol.ts';
import type { PlayerRow } from '../../moderation/protocol.ts';
import { rowsOf } from '../../platform/paging.ts';
import type { Rooms } from '../../platform/rooms.ts';
import type { Rows } from '../../platform/storage/listing.ts';
import {
  queuedReportSchema,
  reportPageSchema,
  reportsParty,
  reportsRoom,
  verdictSchema,
} from '../../reports/protocol.ts';
import {
  deskParty,
  deskRoom,
  replySchema,
  ticketIdSchema,
  ticketPageSchema,
  ticketSchema,
} from '../../support/protocol.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';
import { expel } from './expulsion.ts';

/** Nicknames are looked up at each reading, so no queue keeps one past a change or an erasure. */
async function withNicknames<Row extends { playerId: string }>(
  rooms: Rooms,
  partner: string,
  { rows, next }: Rows<Row>,
): Promise<Rows<Row & { nickname?: string }>> {
  const ids = [...new Set(rows.map(({ playerId }) => playerId))];
  const players = await Promise.all(
    ids.map((id) => rowOf<PlayerRow>(rooms, partner, 'players', id)),
  );
  const nicknameOf = ({ playerId }: Row): string | undefined =>
    players[ids.indexOf(playerId)]?.nickname;
  return { rows: rows.map((row) => ({ ...row, nickname: nicknameOf(row) })), next };
}

export const queuesEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: '/api/admin/partners/:partner/reports',
    access: 'partner',
    summary: "Anti-cheat reports and players' complaints, newest first",
    query: reportPageSchema,
    reply: rowsOf(queuedReportSchema),
    async handle({ rooms, partner, query }) {
      const call = { type: 'reports.list', ...query } as const;
      const page = await rooms.call(reportsParty, reportsRoom(partner), call);
      return withNicknames(rooms, partner, page);
    },
  }),

  endpoint({
    method: 'POST',
    path: '/api/admin/partners/:partner/reports/:reportId/close',
    access: 'partner',
    summary: 'Dismisses a report, upholds it, or upholds it and suspends the accused',
    params: z.object({ reportId: z.coerce.number().int().min(1) }),
    body: z.strictObject({ verdict: verdictSchema, reason: reasonSchema }),
    reply: queuedReportSchema,
    async handle({ rooms, partner, actor, params: { reportId: id }, body: { verdict, reason } }) {
      const call = { type: 'reports.close', id, verdict, by: { actor, reason } } as const;
      const report = await rooms.call(reportsParty, reportsRoom(partner), call);
      if (verdict === 'suspend') await expel(rooms, partner, report.playerId);
      return report;
    },
  }),

  endpoint({
    method: 'GET',
    path: '/api/admin/partners/:partner/tickets',
    access: 'partner',
    summary: 'Support tickets, newest first',
    query: ticketPageSchema,
    reply: rowsOf(ticketSchema),
    async handle({ rooms, partner, query }) {
      const page = await rooms.call(deskParty, deskRoom(partner), { type: 'desk.list', ...query });
      return withNicknames(rooms, partner, page);
    },
  }),

  endpoint({
    method: 'POST',
    path: '/api/admin/partners/:partner/tickets/:ticketId/reply',
    access: 'partner',
    summary: "Answers a ticket in the player's inbox. Sending the same reply again does nothing.",
    params: z.object({ ticketId: ticketIdSchema }),
    body: z.strictObject({ text: replySchema }),
    reply: ticketSchema,
    handle({ rooms, partner, actor, params: { ticketId: id }, body: { text } }) {
      const call = { type: 'desk.reply', id, text, by: { actor } } as const;
      return rooms.call(deskParty, deskRoom(partner), call);
    },
  }),
];
