import { secureChance } from '../chance.ts';
import { ManualClock, systemClock, type Clock } from '../clock.ts';
import type { Connection } from '../host.ts';
import { Rooms } from '../rooms.ts';
import type { Chance } from '../rules/chance.ts';
import type { Runtime } from '../runtime.ts';
import { MemoryStorage } from '../storage/memory-storage.ts';
import type { Address } from '../tokens.ts';
import { keyOf, MemoryProcess, type Machine } from './memory-process.ts';
import { MemorySocket, type Listener } from './memory-socket.ts';
import type { Server } from './router.ts';

export interface MemoryOptions {
  /** Real time unless a `ManualClock` is given. */
  clock?: Clock;
  chance?: Chance;
  variables?: Record<string, string>;
}

/**
 * Runs the real rooms and API in this process, for tests and stories. It is a client `Transport`,
 * and it can be stopped, crashed at a chosen step and moved through time.
 */
export class MemoryHost {
  /** The page that sockets say they come from. */
  origin?: string;
  readonly clock: Clock;
  /** Errors that the server reported. A sound run leaves this empty. */
  readonly faults: unknown[] = [];
  /** Parties that no call or letter reaches while they are listed. */
  readonly unreachable = new Set<string>();
  readonly WebSocket: new (url: string) => MemorySocket;

  readonly #machine: Machine;
  readonly #disks = new Map<string, MemoryStorage>();
  readonly #work = new Set<Promise<unknown>>();
  readonly #overdue: Address[] = [];
  #process?: MemoryProcess;
  #stepsToCrash = Infinity;

  constructor(
    server: Server,
    { clock = systemClock, chance = secureChance, variables }: MemoryOptions = {},
  ) {
    this.clock = clock;
    this.#machine = {
      server,
      options: {
        variables: { VIRA_SECRET: secureChance.hex(32), VIRA_RESIDENT: 'yes', ...variables },
        clock,
        chance,
        report: (error) => this.faults.push(error),
        watch: (work) => this.#watch(work),
      },
      diskOf: (address) => this.#diskOf(address),
      reaches: ({ party }) => !this.unreachable.has(party),
      step: () => {
        if (--this.#stepsToCrash === 0) this.restart();
      },
    };
    const dial = (url: string, end: Connection): Listener | undefined =>
      this.#process?.accept(
        new Request(url.replace(/^ws/, 'http'), {
          headers: this.origin ? { Origin: this.origin } : {},
        }),
        end,
      );
    this.WebSocket = class extends MemorySocket {
      constructor(url: string) {
        super(url, dial);
      }
    };
    this.start();
  }

  get runtime(): Runtime {
    return this.#running.runtime;
  }

  /** Calls rooms as the API does. */
  get rooms(): Rooms {
    const { runtime, lobby } = this.#running;
    return new Rooms(runtime, () => lobby.parties, { deliver: true });
  }

  get #running(): MemoryProcess {
    if (!this.#process) throw new TypeError('The server is down.');
    return this.#process;
  }

  readonly fetch = async (url: string, init?: RequestInit): Promise<Response> => {
    const response = this.#running.fetch(new Request(url, init));
    this.#watch(response.catch(() => undefined));
    return response;
  };

  /** Like `kill -9`: memory and sockets go with no warning, and storage and alarms stay. */
  stop(): void {
    this.#overdue.push(...(this.#process?.ringing ?? []));
    this.#process?.kill();
    this.#process = undefined;
  }

  start(): void {
    this.#process ??= new MemoryProcess(this.#machine);
    for (const address of this.#overdue.splice(0)) this.#process.ring(address);
  }

  restart(): void {
    this.stop();
    this.start();
  }

  /** Restarts at the given step from now: just after a write, or as a request reaches a room. */
  crashAtStep(step: number): void {
    this.#stepsToCrash = step;
  }

  /** Whether the crash that was asked for is still to come. */
  get willCrash(): boolean {
    return this.#stepsToCrash > 0 && this.#stepsToCrash < Infinity;
  }

  /** Drops every socket, as a bad network does. The server notices. */
  cutSockets(): void {
    this.#running.cutSockets();
  }

  /** Drops the memory of every room that has no socket, as hosts do after a few idle seconds. */
  evictIdle(): void {
    this.#running.evictIdle();
  }

  /** Resolves when the server has nothing left to do at this instant. */
  async settle(): Promise<void> {
    do {
      await Promise.all(this.#work);
      // A frame or a close in flight takes a few microtasks to become work.
      for (let turn = 0; turn < 8; turn++) await Promise.resolve();
    } while (this.#work.size > 0);
  }

  async advance(ms: number): Promise<void> {
    if (!(this.clock instanceof ManualClock)) throw new Error('This host runs on real time.');
    await this.clock.advance(ms, () => this.settle());
  }

  /** All that is stored, by `party/room` and key. Rooms that stored nothing are left out. */
  storage(): Record<string, Record<string, string>> {
    const rooms = [...this.#disks].map(([key, disk]) => [key, disk.snapshot()] as const);
    return Object.fromEntries(rooms.filter(([, values]) => Object.keys(values).length > 0));
  }

  /** Fills storage with what `storage()` returned, here or in an earlier release. Idle rooms reread it. */
  async load(rooms: Record<string, Record<string, string>>): Promise<void> {
    for (const [key, values] of Object.entries(rooms)) {
      const [party = '', room = ''] = key.split('/');
      await this.#diskOf({ party, room }).put(values);
    }
    this.#process?.evictIdle();
  }

  #diskOf(address: Address): MemoryStorage {
    const ring = (): void => {
      if (this.#process) this.#process.ring(address);
      else this.#overdue.push(address);
    };
    const disk = this.#disks.get(keyOf(address)) ?? new MemoryStorage(this.clock, ring);
    this.#disks.set(keyOf(address), disk);
    return disk;
  }

  #watch(work: Promise<unknown>): void {
    this.#work.add(work);
    void work.finally(() => this.#work.delete(work));
  }
}
