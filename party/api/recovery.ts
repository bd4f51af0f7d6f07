import { Hono } from 'hono';
import { z } from 'zod';
import {
  directoryParty,
  drawRecoveryCode,
  entryFor,
  readRecoveryCode,
  UNKNOWN_CODE,
  type IssuedCode,
  type OpenedSession,
} from '../identity/protocol.ts';
import { DEMO_PARTNER, settingsFor } from '../partners/protocol.ts';
import { partnerIdSchema } from '../platform/party.ts';
import { Refusal, unwrap } from '../platform/refusal.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import { bodyOf, playerOf, type Api } from './context.ts';

const restoreRequest = z.strictObject({
  partner: partnerIdSchema.default(DEMO_PARTNER),
  code: z.string().max(200),
});

export const recoveryRoutes = new Hono<Api>()
  // Not a command, since a command's result is stored. No room ever sees the code itself.
  .post('/me/recovery-code', async (c) => {
    const session = await playerOf(c);
    const code = drawRecoveryCode(c.var.runtime.chance);
    const { serial } = await c.var.rooms.call(playerParty, playerRoom(session), {
      type: 'profile.issue-code',
      code: entryFor(session.partner, 'recovery', code),
      session,
    });
    return c.json({ code, serial } satisfies IssuedCode);
  })

  .post('/session/restore', async (c) => {
    const { rooms, runtime } = c.var;
    const { partner, code: typed } = await bodyOf(c, restoreRequest);
    await settingsFor(rooms, partner, c.req.header('Origin'));
    const text = readRecoveryCode(typed);
    if (!text) throw new Refusal('bad_request', 'code: A recovery code has 20 letters and digits');
    const code = entryFor(partner, 'recovery', text);
    const find = { type: 'directory.find', key: code.key } as const;
    const playerId = (await rooms.call(directoryParty, code.room, find)) ?? unwrap(UNKNOWN_CODE);
    const who = { partner, playerId };
    await rooms.call(playerParty, playerRoom(who), { type: 'profile.recover', code });
    return c.json({ token: await runtime.tokens.session(who), playerId } satisfies OpenedSession);
  });
