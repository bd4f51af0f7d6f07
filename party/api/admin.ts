import { Hono, type Context } from 'hono';
import { createMiddleware } from 'hono/factory';
import { partnerIdSchema } from '../platform/party.ts';
import { check, Refusal } from '../platform/refusal.ts';
import { digest } from '../platform/rules/digest.ts';
import { bearerOf } from '../platform/tokens.ts';
import type { Api } from './context.ts';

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

export const adminRoutes = new Hono<Api>();
