import { z } from 'zod';
import { nameOf, playerIdSchema, type Party } from '../platform/party.ts';
import { queueSchema, type MatchCreated } from './lobby-protocol.ts';
import type { Queue } from './rules/config.ts';
import { readCode } from '../platform/rules/spoken-code.ts';

/** An invitation outlives its maker's last socket by this much. */
export const INVITE_MS = 10 * 60_000;

export interface InviteWaiting {
  type: 'invite.waiting';
  role: 'maker' | 'friend';
  queue: Queue;
}

const inviteCalls = z.strictObject({
  type: z.literal('invite.open'),
  maker: playerIdSchema,
  queue: queueSchema,
});

export interface InviteProtocol {
  party: 'invite';
  intent: { type: 'invite.cancel' };
  message: InviteWaiting | MatchCreated;
  call: z.infer<typeof inviteCalls>;
  replies: object;
}

/** An invitation's id is its partner and its code, such as `demo.k7m2qx9p`. */
export const inviteParty: Party<InviteProtocol> = {
  name: 'invite',
  intents: z.strictObject({ type: z.literal('invite.cancel') }),
  calls: inviteCalls,
  admits: (_, room) => readCode(nameOf(room)) === nameOf(room),
};
