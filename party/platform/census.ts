import { DESCRIPTORS, LIMITS } from './limits.ts';
import { Lingering } from './lingering.ts';
import type { Party } from './party.ts';
import type { Runtime } from './runtime.ts';

/** Who opened a socket, and to where. */
export interface Visit {
  party: Party;
  room: string;
  /** The client's address, unless that client has no limits. */
  address?: string;
  /** The id of the player's own room. Nobody has one in an open party. */
  player?: string;
}

export interface Figures {
  sockets: number;
  /** Stored rooms that are in use, or were lately. */
  rooms: number;
  /** The file descriptors that all this takes. */
  descriptors: number;
  /** The `descriptors` at which new players are refused, if there is a limit. */
  capacity?: number;
}

/** A game's sockets are counted apart, so that no other kind can use up a player's way back in. */
export const accountOf = (party: Party, client: string): string =>
  party.isGame ? `${client} game` : client;

/**
 * What one process holds open. workerd exits when it runs out of file descriptors, and tells a
 * worker nothing of them, so the host reports here each thing that takes one.
 */
export class Census {
  /** Those who have a socket to a match or a run, or lately had one. */
  readonly playing: Lingering;
  /** Held once for each socket, by `accountOf` its address and its player. */
  readonly clients: Lingering;
  readonly #rooms: Lingering;
  readonly #parting = new Set<unknown>();
  readonly #limit: number;
  #sockets = 0;
  #requests = 0;

  constructor(runtime: Pick<Runtime, 'clock' | 'variable'>) {
    this.playing = new Lingering(runtime.clock, LIMITS.playingForMs);
    this.clients = new Lingering(runtime.clock, 0);
    this.#rooms = new Lingering(runtime.clock, LIMITS.awakeForMs);
    this.#limit = Number(runtime.variable('VIRA_DESCRIPTORS')) || Infinity;
  }

  /** What is left is kept for those who are playing. */
  get isFull(): boolean {
    return this.#descriptors >= this.#limit * DESCRIPTORS.fullAt;
  }

  /** Letters to sleeping rooms wait: a challenge's close writes to all of its players at once. */
  get isCrowded(): boolean {
    return this.#descriptors >= this.#limit * DESCRIPTORS.crowdedAt;
  }

  /** What is left is kept for the server's own work, and for the operator. */
  get isExhausted(): boolean {
    return this.#descriptors >= this.#limit * DESCRIPTORS.exhaustedAt;
  }

  get #descriptors(): number {
    const { atRest, room, socket, request } = DESCRIPTORS;
    return atRest + room * this.#rooms.size + socket * this.#sockets + request * this.#requests;
  }

  figures(): Figures {
    return {
      sockets: this.#sockets,
      rooms: this.#rooms.size,
      descriptors: this.#descriptors,
      capacity: this.#limit < Infinity ? Math.ceil(this.#limit * DESCRIPTORS.fullAt) : undefined,
    };
  }

  isAwake(party: string, room: string): boolean {
    return this.#rooms.has(`${party}/${room}`);
  }

  /** Counts a request from outside until it is answered. */
  async answering<Value>(work: () => Promise<Value>): Promise<Value> {
    this.#requests++;
    try {
      return await work();
    } finally {
      this.#requests--;
    }
  }

  /** Something has reached a room, which the host keeps open for a while. */
  woke(party: Pick<Party, 'name' | 'volatile'>, room: string): void {
    if (!party.volatile) this.#rooms.touch(`${party.name}/${room}`);
  }

  /** Counts a socket's descriptors, until the host says that it has closed. */
  opened(party: Party, room: string): () => void {
    const leave = holdAll(party.volatile ? [] : [[this.#rooms, `${party.name}/${room}`]]);
    this.#sockets++;
    return () => {
      if (leave()) this.#sockets--;
    };
  }

  /** Counts a refused socket until it closes, or gives nothing if too many have yet to. */
  parting(): (() => void) | undefined {
    const allowed = this.#limit * DESCRIPTORS.partingShare;
    if (this.#parting.size >= allowed) return undefined;
    const closed = (): void => void this.#parting.delete(closed);
    if (allowed < Infinity) this.#parting.add(closed);
    return closed;
  }

  /** Counts a socket against its client, until either side ends it: a dead peer never agrees to. */
  entered({ party, address, player }: Visit): () => void {
    const holds: [Lingering, string][] = [];
    if (player && party.isGame) holds.push([this.playing, player]);
    if (address) holds.push([this.clients, accountOf(party, address)]);
    if (address && player) holds.push([this.clients, accountOf(party, player)]);
    return holdAll(holds);
  }
}

/** The function that it gives lets go, and says whether there was still anything to let go of. */
function holdAll(holds: [Lingering, string][]): () => boolean {
  for (const [set, key] of holds) set.hold(key);
  let isHeld = true;
  return () => {
    if (!isHeld) return false;
    isHeld = false;
    for (const [set, key] of holds) set.release(key);
    return true;
  };
}

const censuses = new WeakMap<Runtime, Census>();

export function censusOf(runtime: Runtime): Census {
  let census = censuses.get(runtime);
  if (!census) censuses.set(runtime, (census = new Census(runtime)));
  return census;
}
