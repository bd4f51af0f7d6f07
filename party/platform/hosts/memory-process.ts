import { censusOf } from '../census.ts';
import { addressOf, admitNewSocket, DISMISSED, lastFrame } from '../gate.ts';
import type { Connection, Lobby, Parties, Storage } from '../host.ts';
import type { Room, RoomClass } from '../room.ts';
import { Runtime, type RuntimeOptions } from '../runtime.ts';
import type { Address } from '../tokens.ts';
import type { Listener } from './memory-socket.ts';
import { route, type Server } from './router.ts';

/** What outlives a process, and the points at which a test may kill one. */
export interface Machine {
  server: Server;
  options: RuntimeOptions;
  diskOf(address: Address): Storage;
  reaches(address: Address): boolean;
  /** Called just after each write, and as each request reaches a room. */
  step(): void;
}

/** One life of the in-memory server. Once killed it writes nothing, and says nothing. */
export class MemoryProcess {
  readonly runtime: Runtime;
  readonly lobby: Lobby;
  /** Alarms still being handled. If it is killed now, the next life hears them again. */
  readonly ringing = new Set<Address>();
  readonly #machine: Machine;
  readonly #rooms = new Map<string, Room>();
  readonly #connections = new Map<Connection, string>();
  #isAlive = true;

  constructor(machine: Machine) {
    this.#machine = machine;
    const { options, server } = machine;
    const report = (error: unknown): void => {
      if (this.#isAlive) options.report?.(error);
    };
    this.runtime = new Runtime({ ...options, report });
    const stubs = server.rooms.map(({ party }): [string, Parties[string]] => [
      party.name,
      { get: (room) => ({ fetch: (_, init) => this.#call({ party: party.name, room }, init) }) },
    ]);
    this.lobby = { env: { runtime: this.runtime }, parties: Object.fromEntries(stubs) };
  }

  async fetch(request: Request): Promise<Response> {
    const response = await route(request, this.#machine.server, this.lobby, (to, admitted) =>
      this.#room(to).onRequest(admitted),
    );
    this.#assertAlive();
    return response;
  }

  accept(request: Request, connection: Connection): Listener | undefined {
    const address = addressOf(request.url);
    const kind = address && this.#kindOf(address);
    if (!address || !kind) return undefined;
    this.#connections.set(connection, keyOf(address));

    // Events queue behind the gate, as they would behind a real handshake.
    let closed: (() => void) | undefined;
    const room = admitNewSocket(kind.party, request, this.runtime).then(
      () => {
        closed = censusOf(this.runtime).opened(kind.party, address.room);
        return this.#room(address);
      },
      (error: unknown) => {
        connection.send(lastFrame(this.runtime.refusalFor(error)));
        connection.close(DISMISSED);
      },
    );
    const tell = (event: (room: Room) => Promise<void>): void =>
      this.runtime.background(
        room.then((open) => (open && this.#isAlive ? event(open) : undefined)),
      );

    tell((open) => open.onConnect(connection, { request }));
    return {
      message: (data) => tell((open) => open.onMessage(data, connection)),
      close: () => {
        this.#connections.delete(connection);
        tell((open) => {
          closed?.();
          return open.onClose(connection);
        });
      },
    };
  }

  ring(address: Address): void {
    this.ringing.add(address);
    const handled = this.#room(address).onAlarm();
    this.runtime.background(handled.finally(() => this.ringing.delete(address)));
  }

  /** Real hosts evict only rooms with no socket, and so does this. */
  evictIdle(): void {
    const busy = new Set(this.#connections.values());
    for (const key of this.#rooms.keys()) if (!busy.has(key)) this.#rooms.delete(key);
  }

  cutSockets(): void {
    for (const connection of this.#connections.keys()) connection.close();
  }

  kill(): void {
    this.#isAlive = false;
    this.cutSockets();
  }

  async #call(to: Address, init: RequestInit): Promise<Response> {
    if (this.#isAlive) this.#machine.step();
    this.#assertAlive();
    if (!this.#machine.reaches(to)) throw new TypeError('The room is out of reach.');
    const request = new Request(`http://memory/parties/${keyOf(to)}`, init);
    const response = await this.#room(to).onRequest(request);
    this.#assertAlive();
    return response;
  }

  #room(address: Address): Room {
    const Kind = this.#kindOf(address);
    if (!Kind) throw new Error(`No party is named "${address.party}".`);
    censusOf(this.runtime).woke(Kind.party, address.room);
    const { env, parties } = this.lobby;
    const room =
      this.#rooms.get(keyOf(address)) ??
      new Kind({ env, storage: this.#fenced(address), context: { parties } });
    this.#rooms.set(keyOf(address), room);
    return room;
  }

  #fenced(address: Address): Storage {
    const disk = (): Storage => {
      this.#assertAlive();
      return this.#machine.diskOf(address);
    };
    const written = async (write: Promise<unknown>): Promise<void> => {
      await write;
      if (this.#isAlive) this.#machine.step();
      this.#assertAlive();
    };
    return {
      get: async (key) => disk().get(key),
      list: async (options) => disk().list(options),
      put: async (entries) => written(disk().put(entries)),
      delete: async (keys) => written(disk().delete(keys)),
      deleteAll: async () => written(disk().deleteAll()),
      setAlarm: async (at) => disk().setAlarm(at),
      deleteAlarm: async () => disk().deleteAlarm(),
    };
  }

  #kindOf({ party }: Address): RoomClass | undefined {
    return this.#machine.server.rooms.find((kind) => kind.party.name === party);
  }

  #assertAlive(): void {
    if (!this.#isAlive) throw new TypeError('The server is down.');
  }
}

export const keyOf = ({ party, room }: Address): string => `${party}/${room}`;
