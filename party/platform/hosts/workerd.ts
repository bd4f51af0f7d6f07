import { censusOf, type Census } from '../census.ts';
import type { Env, Lobby, Parties, Storage } from '../host.ts';
import type { Room, RoomClass } from '../room.ts';
import { runtimeOf } from '../runtime.ts';
import type { Address } from '../tokens.ts';
import { route, wantsSocket, type Server } from './router.ts';
import { upgrade } from './upgrade.ts';

// Runs PartyKit room classes as Durable Objects, on bare workerd or on Cloudflare. Each party's
// binding has the party's name.

export interface Fetcher {
  fetch(request: Request | string, init?: RequestInit): Promise<Response>;
}

export interface Worker {
  fetch(
    request: Request,
    env: Env,
    context: { waitUntil(work: Promise<unknown>): void },
  ): Promise<Response>;
}

interface Namespace {
  /** Absent from the storage-less namespaces that workerd gives volatile parties. */
  idFromName?(name: string): unknown;
  get(id: unknown): Fetcher;
}

interface DurableObject extends Fetcher {
  alarm(): Promise<void>;
}

interface State {
  storage: Storage;
  /** A volatile room's is its name. */
  id?: string | { name?: string; toString(): string };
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

export function durable(Kind: RoomClass): new (state: State, env: Env) => DurableObject {
  return class {
    readonly #room: Room;
    readonly #census: Census;
    /** The room's id, unless an alarm woke it on a host that then tells no name. */
    readonly #name: string;

    constructor({ storage, id = '' }: State, env: Env) {
      this.#census = censusOf(runtimeOf(env));
      this.#name = typeof id === 'string' ? id : (id.name ?? id.toString());
      this.#room = new Kind({ env, storage, context: { parties: partiesIn(env) } });
    }

    async fetch(request: Request): Promise<Response> {
      const room = this.#room;
      this.#census.woke(Kind.party, this.#name);
      if (!wantsSocket(request)) return room.onRequest(request);
      const { socket, response } = upgrade();
      const closed = this.#census.opened(Kind.party, this.#name);
      socket.addEventListener('close', closed);
      socket.addEventListener('error', closed);
      socket.addEventListener('message', ({ data }) => void room.onMessage(data, socket));
      socket.addEventListener('close', () => void room.onClose(socket));
      socket.addEventListener('error', () => void room.onError(socket));
      await room.onConnect(socket, { request });
      return response;
    }

    alarm(): Promise<void> {
      this.#census.woke(Kind.party, this.#name);
      return this.#room.onAlarm();
    }
  };
}

export function worker(server: Server): Worker {
  return {
    fetch(request, env, context) {
      const lobby: Lobby = { env, parties: partiesIn(env) };
      const answer = (): Promise<Response> =>
        route(request, server, lobby, (to, admitted) => objectAt(env, to).fetch(admitted));
      if (!env.VIRA_DESCRIPTORS) return answer();
      const answered = censusOf(runtimeOf(env)).answering(answer);
      // workerd would abandon the request of a client who hangs up, and it would be counted for ever.
      context.waitUntil(answered.catch(() => undefined));
      return answered;
    },
  };
}
