import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { routePath } from 'hono/route';
import { nameRoute } from '../platform/hosts/watch.ts';
import type { Party } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import { endpointsFor } from './endpoints.ts';
import { serveFrame } from './frame.ts';
import { mount } from './mount.ts';
import { withRooms, type Api } from './context.ts';

export function createApi(parties: readonly Party[]): Hono<Api> {
  const api = new Hono<Api>()
    // No cookies are used, so open CORS gives a page nothing that it did not bring. A partner's
    // origins are checked when a session or a ticket is issued.
    .use(cors({ maxAge: 86_400 }))
    .use(async (c, next) => {
      await next();
      nameRoute(c.req.raw, routePath(c));
      c.header('Cache-Control', 'no-store');
    })
    .use(withRooms);
  for (const endpoint of endpointsFor(parties)) mount(api, endpoint);
  api.on('GET', ['/frame/:game', '/frame/:game/'], serveFrame);
  return api
    .notFound(() => new Refusal('not_found', 'Nothing is at this address.').toResponse())
    .onError((error, c) => {
      // With no secret there is no runtime either, and the operator must learn why.
      const runtime = c.var.runtime as Api['Variables']['runtime'] | undefined;
      return (runtime?.refusalFor(error) ?? new Refusal('internal', error.message)).toResponse();
    });
}
