import type { Context } from 'hono';
import { createMiddleware } from 'hono/factory';
import { admitPartner } from '../partners/protocol.ts';
import { admitPage, pageOf } from '../platform/gate.ts';
import type { Lobby } from '../platform/host.ts';
import type { Identity } from '../platform/protocol.ts';
import { Rooms } from '../platform/rooms.ts';
import { runtimeOf, type Runtime } from '../platform/runtime.ts';
import { bearerOf } from '../platform/tokens.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';

/** What every route is given. */
export interface Api {
  Bindings: Lobby;
  Variables: { runtime: Runtime; rooms: Rooms };
}

export const withRooms = createMiddleware<Api>(async (c, next) => {
  const runtime = runtimeOf(c.env.env);
  c.set('runtime', runtime);
  c.set('rooms', new Rooms(runtime, () => c.env.parties, { deliver: true }));
  await next();
});

/** A session lasts for months, so its page's origin is checked at every request. */
export async function playerOf(c: Context<Api>): Promise<Identity> {
  const session = await c.var.runtime.tokens.readSession(bearerOf(c.req.raw));
  admitPartner(c.var.runtime, session.partner);
  await admitPage(c.var.rooms, session.partner, pageOf(c.req.raw));
  return session;
}

/** A token from before a sign-in is still well signed. Only the player's room knows to refuse it. */
export async function visitorOf(c: Context<Api>): Promise<Identity> {
  const session = await playerOf(c);
  await c.var.rooms.call(playerParty, playerRoom(session), { type: 'player.visit', session });
  return session;
}
