import { z } from 'zod';
import {
  directoryParty,
  drawRecoveryCode,
  entryFor,
  readRecoveryCode,
  UNKNOWN_CODE,
} from '../identity/protocol.ts';
import { DEMO_PARTNER, settingsFor } from '../partners/protocol.ts';
import { partnerIdSchema } from '../platform/party.ts';
import { Refusal, unwrap } from '../platform/refusal.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import { endpoint, type Endpoint } from './endpoint.ts';

export const recoveryEndpoints: Endpoint[] = [
  // Not a command, since a command's result is stored. No room ever sees the code itself.
  endpoint({
    method: 'POST',
    path: '/api/me/recovery-code',
    access: 'player',
    summary: 'Make a recovery code for a guest',
    reply: z.object({
      code: z.string().describe('Told only this once'),
      serial: z.int().describe('For the command `profile.confirm-code`'),
    }),
    async handle({ rooms, runtime, session }) {
      const code = drawRecoveryCode(runtime.chance);
      const { serial } = await rooms.call(playerParty, playerRoom(session), {
        type: 'profile.issue-code',
        code: entryFor(session.partner, 'recovery', code),
        session,
      });
      return { code, serial };
    },
  }),

  endpoint({
    method: 'POST',
    path: '/api/session/restore',
    access: 'public',
    summary: 'Open the session of the guest who has a recovery code',
    body: z.strictObject({
      partner: partnerIdSchema.default(DEMO_PARTNER),
      code: z.string().max(200),
    }),
    reply: z.object({ token: z.string(), playerId: z.string() }),
    async handle({ rooms, runtime, body: { partner, code: typed } }) {
      await settingsFor(rooms, partner);
      const text = readRecoveryCode(typed);
      if (!text)
        throw new Refusal('bad_request', 'code: A recovery code has 20 letters and digits');
      const code = entryFor(partner, 'recovery', text);
      const find = { type: 'directory.find', key: code.key } as const;
      const playerId = (await rooms.call(directoryParty, code.room, find)) ?? unwrap(UNKNOWN_CODE);
      const who = { partner, playerId };
      await rooms.call(playerParty, playerRoom(who), { type: 'profile.recover', code });
      return { token: await runtime.tokens.session(who), playerId };
    },
  }),
];
