import type { Context } from 'hono';
import { settingsFor } from '../partners/protocol.ts';
import { partnerIdSchema } from '../platform/party.ts';
import { check, Refusal } from '../platform/refusal.ts';
import { digest } from '../platform/rules/digest.ts';
import { bearerOf } from '../platform/tokens.ts';
import { playerOf, type Api } from './context.ts';
import type { Access, Callers } from './endpoint.ts';

/** Who is asking. Anyone who may not is refused. */
export async function callerOf(c: Context<Api>, access: Access): Promise<Callers[Access]> {
  if (access === 'public') return {};
  if (access === 'player') return { session: await playerOf(c) };
  const token = c.var.runtime.variable('VIRA_ADMIN_TOKEN');
  // Digests are compared, so the time that it takes says nothing about the token.
  if (!token || digest(bearerOf(c.req.raw)) !== digest(token)) {
    throw new Refusal('invalid_token', "This route needs the operator's token.");
  }
  if (access !== 'partner') return { actor: 'operator' };
  const partner = check(partnerIdSchema, c.req.param('partner'));
  // A partner that does not exist must not get a room.
  await settingsFor(c.var.rooms, partner);
  return { actor: 'operator', partner };
}
