import type { Rooms } from '../platform/rooms.ts';
import type { Runtime } from '../platform/runtime.ts';
import type { Work } from '../platform/store.ts';
import type { Transaction } from '../platform/transaction.ts';
import { Deliveries } from './deliveries.ts';
import { Endpoints } from './endpoints.ts';
import { webhooksParty, webhooksRoom } from './protocol.ts';
import type { KeptEndpoint } from './rules/endpoint.ts';
import { afterTry, isGone, type KeptDelivery, type Reply } from './rules/retry.ts';
import { send, TIMEOUT_MS } from './sender.ts';
import { withSubjects } from './subjects.ts';

export const MAX_IN_FLIGHT = 4;
/** By then every try has ended, unless the server died with it. */
const WATCH_MS = 2 * TIMEOUT_MS;

interface Surroundings {
  partner: string;
  lane: number;
  runtime: Runtime;
  rooms: Rooms;
  transact: <Value>(work: Work<never, Value>) => Promise<Value>;
}

/**
 * Empties one endpoint's queue, between transactions. A delivery leaves the queue only once its
 * answer is stored, and the deadline named after the endpoint stays set until then.
 */
export class Dispatcher {
  readonly #inFlight = new Set<string>();

  constructor(
    private readonly endpointId: string,
    private readonly around: Surroundings,
  ) {}

  /** Looks at the queue as soon as `tx` is stored. */
  wake(tx: Transaction): void {
    this.#watchUntil(tx, tx.now + WATCH_MS);
    this.around.runtime.background(this.#round());
  }

  #watchUntil(tx: Transaction, at: number): void {
    tx.setDeadline(this.endpointId, Math.min(at, tx.deadline(this.endpointId) ?? at));
  }

  async #round(): Promise<void> {
    const { runtime, transact } = this.around;
    const taken = await transact((tx) => this.#take(tx));
    for (const [endpoint, delivery] of taken) {
      // Another round may have taken the same one before this was told its own result.
      if (this.#inFlight.has(delivery.id) || this.#inFlight.size >= MAX_IN_FLIGHT) continue;
      this.#inFlight.add(delivery.id);
      runtime.background(this.#try(endpoint, delivery));
    }
  }

  async #take(tx: Transaction): Promise<[KeptEndpoint, KeptDelivery][]> {
    const endpoint = await new Endpoints(tx, this.around.partner).find(this.endpointId);
    // The deadline of a removed endpoint is the room's, to cancel what is left.
    if (!endpoint) return [];
    if (endpoint.status !== 'active') {
      tx.setDeadline(this.endpointId, undefined);
      return [];
    }
    const free = MAX_IN_FLIGHT - this.#inFlight.size;
    if (free === 0) return [];
    const deliveries = new Deliveries(tx);
    const head = await deliveries.soonest(this.endpointId, MAX_IN_FLIGHT + 1);
    const waiting = head.filter(({ id }) => !this.#inFlight.has(id));
    const due = waiting.filter(({ at }) => at <= tx.now).slice(0, free);
    const later = waiting.find(({ at }) => at > tx.now)?.at;
    if (due.length + this.#inFlight.size === 0) tx.setDeadline(this.endpointId, later);
    else this.#watchUntil(tx, Math.min(later ?? Infinity, tx.now + WATCH_MS));
    const found = await Promise.all(due.map(({ id }) => deliveries.get(id)));
    return found.filter((it) => it !== undefined).map((delivery) => [endpoint, delivery]);
  }

  async #try(endpoint: KeptEndpoint, { id, event }: KeptDelivery): Promise<void> {
    const { runtime, rooms, partner, transact } = this.around;
    try {
      const reply = await send(runtime, endpoint, id, withSubjects(rooms, partner, event));
      await transact((tx) => this.#record(tx, endpoint.url, id, reply));
    } finally {
      this.#inFlight.delete(id);
    }
    await this.#round();
  }

  async #record(tx: Transaction, url: string, id: string, reply: Reply): Promise<void> {
    const deliveries = new Deliveries(tx);
    const endpoints = new Endpoints(tx, this.around.partner);
    const [before, endpoint] = [await deliveries.get(id), await endpoints.find(this.endpointId)];
    if (before) await deliveries.put(afterTry(before, reply, tx.now, this.around.runtime.chance));
    if (!endpoint) return tx.setDeadline(this.endpointId, tx.now);
    if (!isGone(reply.attempt)) return;
    if (this.around.lane === 0) return endpoints.disable(endpoint.id, url);
    const gone = { type: 'webhooks.gone', id: endpoint.id, url } as const;
    tx.post(webhooksParty, webhooksRoom(this.around.partner), gone);
  }
}
