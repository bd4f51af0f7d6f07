import { Hono, type Context } from 'hono';
import { createMiddleware } from 'hono/factory';
import { partnerIdSchema, playerIdSchema } from '../platform/party.ts';
import { check, Refusal } from '../platform/refusal.ts';
import { digest } from '../platform/rules/digest.ts';
import { bearerOf } from '../platform/tokens.ts';
import { grantSchema, idempotencyKeySchema, playerParty, playerRoom } from '../player/protocol.ts';
import { bodyOf, type Api } from './context.ts';

/** Guards every route under `/api/admin`. With no token configured, nobody gets in. */
export const operatorOnly = createMiddleware<Api>(async (c, next) => {
  const token = c.var.runtime.variable('VIRA_ADMIN_TOKEN');
  // Digests are compared, so the time that it takes says nothing about the token.
  if (!token || digest(bearerOf(c.req.raw)) !== digest(token)) {
    throw new Refusal('invalid_token', "This route needs the operator's token.");
  }
  await next();
});

export const partnerIn = (c: Context<Api>): string =>
  check(partnerIdSchema, c.req.param('partner'));

export const adminRoutes = new Hono<Api>().post(
  '/partners/:partner/players/:playerId/grants',
  async (c) => {
    const playerId = check(playerIdSchema, c.req.param('playerId'));
    // No key of the player's own has a space, so they cannot use up a grant's key beforehand.
    const key = `partner ${check(idempotencyKeySchema, c.req.header('Idempotency-Key'))}`;
    const command = { type: 'partner.grant', ...(await bodyOf(c, grantSchema)) } as const;
    const room = playerRoom({ partner: partnerIn(c), playerId });
    const { me } = await c.var.rooms.call(playerParty, room, {
      type: 'player.command',
      key,
      command,
    });
    return c.json({ playerId, balances: me.balances, items: me.items });
  },
);
