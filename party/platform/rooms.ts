import type { Parties } from './host.ts';
import { LIMITS } from './limits.ts';
import type { Party } from './party.ts';
import type { Protocol, Reply, Typed } from './protocol.ts';
import { Refusal } from './refusal.ts';
import type { Problem } from './rules/result.ts';
import type { Runtime } from './runtime.ts';
import type { Address } from './tokens.ts';

/** The body of a request to a room. */
export interface Envelope {
  call: Typed;
  /** On a letter from an outbox: the room handles each key once. */
  key?: string;
  /** Answer only after one try at delivering the letters that this call posts. */
  deliver?: boolean;
}

/** A call that every room takes: it sends one player's sockets away, as if they had left. */
export interface Expulsion {
  type: 'room.expel';
  playerId: string;
  problem: Problem;
}

interface Answer {
  result?: unknown;
  error?: Problem;
}

const CACHE_MS = 30_000;
const CACHE_ENTRIES = 1000;

/** How a room or the API reaches a room. */
export class Rooms {
  readonly #runtime: Runtime;
  readonly #parties: () => Parties | undefined;
  readonly #deliver: boolean;

  /**
   * The API sets `deliver`, so that a client finds the rooms that its request opened. A room must
   * not: a letter addressed back to it would wait behind the very call that waits for the letter.
   */
  constructor(runtime: Runtime, parties: () => Parties | undefined, { deliver = false } = {}) {
    this.#runtime = runtime;
    this.#parties = parties;
    this.#deliver = deliver;
  }

  /** Asks and waits. The room's refusal is thrown here; no answer is the refusal `unavailable`. */
  call<P extends Protocol, const Call extends P['call']>(
    party: Party<P>,
    room: string,
    call: Call,
  ): Promise<Reply<P, Call['type']>> {
    const reply = this.send({ party: party.name, room }, { call, deliver: this.#deliver });
    return reply as Promise<Reply<P, Call['type']>>;
  }

  /** A call whose answer this whole process reuses for 30 s, to keep a shared room off hot paths. */
  async cached<P extends Protocol, const Call extends P['call']>(
    party: Party<P>,
    room: string,
    call: Call,
  ): Promise<Reply<P, Call['type']>> {
    const { cache, clock } = this.#runtime;
    const key = JSON.stringify([party.name, room, call]);
    const hit = cache.get(key);
    if (hit && hit.until > clock.now()) return hit.value as Reply<P, Call['type']>;
    const value = await this.call(party, room, call);
    if (cache.size >= CACHE_ENTRIES) cache.clear();
    cache.set(key, { until: clock.now() + CACHE_MS, value });
    return value;
  }

  async send(to: Address, envelope: Envelope): Promise<unknown> {
    const { result, error } = await this.#request(to, envelope).catch((cause: unknown) => {
      this.#runtime.report(new Error(`No answer from a ${to.party} room.`, { cause }));
      throw new Refusal('unavailable', 'Part of the server did not answer. Try again.');
    });
    if (error) throw new Refusal(error.code, error.message);
    return result;
  }

  async #request(to: Address, envelope: Envelope): Promise<Answer> {
    const { clock, tokens } = this.#runtime;
    const stub = this.#parties()?.[to.party]?.get(to.room);
    if (!stub) throw new Error(`The host has no party "${to.party}" within reach.`);
    const headers = { Authorization: `Bearer ${await tokens.credential()}` };
    // An abort signal would not stop the other room, and makes each call dearer on workerd.
    return new Promise((resolve, reject) => {
      const answer = stub.fetch('/', { method: 'POST', headers, body: JSON.stringify(envelope) });
      const cancel = clock.at(clock.now() + LIMITS.callTimeoutMs, () =>
        reject(new Error('The call timed out.')),
      );
      void answer
        .then((response) => response.json() as Promise<Answer>)
        .then(resolve, reject)
        .finally(cancel);
    });
  }
}
