import type { Env, Lobby, Parties, Storage } from '../host.ts';
import type { Room, RoomClass } from '../room.ts';
import type { Address } from '../tokens.ts';
import { route, wantsSocket, type Server } from './router.ts';
import { upgrade } from './upgrade.ts';

// Runs PartyKit room classes as Durable Objects, on bare workerd or on Cloudflare. Each party's
// binding has the party's name.

export interface Fetcher {
  fetch(request: Request | string, init?: RequestInit): Promise<Response>;
}

interface Namespace {
  /** Absent from the storage-less namespaces that workerd gives volatile parties. */
  idFromName?(name: string): unknown;
  get(id: unknown): Fetcher;
}

interface DurableObject extends Fetcher {
  alarm(): Promise<void>;
}

function objectAt(env: Env, { party, room }: Address): Fetcher {
  const namespace = env[party] as Namespace;
  return namespace.get(namespace.idFromName?.(room) ?? room);
}

function partiesIn(env: Env): Parties {
  const rooms = (party: string): Parties[string] => ({
    get: (room) => ({
      fetch: (path, init) =>
        objectAt(env, { party, room }).fetch(`http://room/parties/${party}/${room}${path}`, init),
    }),
  });
  return new Proxy({}, { get: (_, party) => rooms(String(party)) });
}

export function durable(
  Kind: RoomClass,
): new (state: { storage: Storage }, env: Env) => DurableObject {
  return class {
    readonly #room: Room;

    constructor({ storage }: { storage: Storage }, env: Env) {
      this.#room = new Kind({ env, storage, context: { parties: partiesIn(env) } });
    }

    async fetch(request: Request): Promise<Response> {
      const room = this.#room;
      if (!wantsSocket(request)) return room.onRequest(request);
      const { socket, response } = upgrade();
      socket.addEventListener('message', ({ data }) => void room.onMessage(data, socket));
      socket.addEventListener('close', () => void room.onClose(socket));
      socket.addEventListener('error', () => void room.onError(socket));
      await room.onConnect(socket, { request });
      return response;
    }

    alarm(): Promise<void> {
      return this.#room.onAlarm();
    }
  };
}

export function worker(server: Server): { fetch(request: Request, env: Env): Promise<Response> } {
  return {
    fetch(request, env) {
      const lobby: Lobby = { env, parties: partiesIn(env) };
      return route(request, server, lobby, (to, admitted) => objectAt(env, to).fetch(admitted));
    },
  };
}
