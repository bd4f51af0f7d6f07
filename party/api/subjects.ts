import { Hono } from 'hono';
import { directoryParty, entryFor, type ProfileExport } from '../identity/protocol.ts';
import { settingsFor } from '../partners/protocol.ts';
import { playerIdSchema } from '../platform/party.ts';
import { check, Refusal } from '../platform/refusal.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import { partnerIn } from './admin.ts';
import type { Api } from './context.ts';

/** Between a partner's ids and ours, for an operator with a grant to give or a reward to deliver. */
export const subjectRoutes = new Hono<Api>()
  .get('/partners/:partner/subjects/:subject', async (c) => {
    const [partner, subject] = [partnerIn(c), c.req.param('subject')];
    await settingsFor(c.var.rooms, partner);
    const { room, key } = entryFor(partner, 'subject', subject);
    const playerId = await c.var.rooms.call(directoryParty, room, { type: 'directory.find', key });
    if (!playerId) throw new Refusal('not_found', 'This subject has no player.');
    return c.json({ subject, playerId });
  })

  .get('/partners/:partner/players/:playerId/subject', async (c) => {
    const playerId = check(playerIdSchema, c.req.param('playerId'));
    const room = playerRoom({ partner: partnerIn(c), playerId });
    const { records } = await c.var.rooms.call(playerParty, room, { type: 'player.export' });
    const { subject } = records.profile as ProfileExport;
    if (!subject) throw new Refusal('not_found', 'This player has not signed in.');
    return c.json({ subject, playerId });
  });
