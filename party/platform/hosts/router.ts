import { addressOf } from '../gate.ts';
import type { Lobby } from '../host.ts';
import { Refusal } from '../refusal.ts';
import type { RoomClass } from '../room.ts';
import type { Address } from '../tokens.ts';

/** A whole server: its kinds of room, and what answers every other address. */
export interface Server {
  rooms: readonly RoomClass[];
  fetch(request: Request, lobby: Lobby): Response | Promise<Response>;
}

export const wantsSocket = (request: Request): boolean =>
  request.headers.get('Upgrade')?.toLowerCase() === 'websocket';

/** PartyKit's routing, for the hosts that are not PartyKit. */
export async function route(
  request: Request,
  server: Server,
  lobby: Lobby,
  enter: (to: Address, request: Request) => Promise<Response>,
): Promise<Response> {
  const address = addressOf(request.url);
  if (!address) return server.fetch(request, lobby);
  const kind = server.rooms.find(({ party }) => party.name === address.party);
  if (!kind) return new Refusal('not_found', 'There is no such party.').toResponse();
  const verdict = await (wantsSocket(request)
    ? kind.onBeforeConnect(request, lobby)
    : kind.onBeforeRequest(request, lobby));
  return verdict instanceof Response ? verdict : enter(address, verdict);
}
