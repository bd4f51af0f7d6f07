import type { Batch } from '../platform/storage/batch.ts';
import { Listing, type Stretch } from '../platform/storage/listing.ts';
import { collection, type Collection, type Slot } from '../platform/storage/records.ts';
import type { DeliveryRow, Filter, LogQuery } from './protocol.ts';
import type { KeptDelivery } from './rules/retry.ts';

/** A delivery's place in a line that is ordered by time. */
export interface Turn {
  id: string;
  at: number;
}

const LOG = new Listing<KeptDelivery>('delivery');
const BY_AGE = collection<Turn>('age');

/** Each endpoint has a queue of its own, so one's backlog is never in another's way. */
const queueOf = (endpointId: string): Collection<Turn> => collection(`queue:${endpointId}`);

const slotOf = (line: Collection<Turn>, { id, at }: Turn): Slot<Turn> =>
  line.at(`${String(at).padStart(16, '0')} ${id}`);

const termOf = ({ endpoint, event, status }: Filter): string =>
  [endpoint, event, status].filter(Boolean).join(' ');

/** One for each combination of filters, so that no page has to skip a row. */
const termsOf = (delivery: KeptDelivery): string[] =>
  [undefined, delivery.endpointId].flatMap((endpoint) =>
    [undefined, delivery.event.type].flatMap((event) =>
      [undefined, delivery.status].map((status) => termOf({ endpoint, event, status })),
    ),
  );

const ageOf = ({ id, createdAt }: KeptDelivery): Turn => ({ id, at: createdAt });

const turnOf = ({ id, nextAttemptAt, isUrgent }: KeptDelivery): Turn | undefined =>
  nextAttemptAt === null ? undefined : { id, at: isUrgent ? 0 : nextAttemptAt };

export function rowOf(delivery: KeptDelivery): DeliveryRow {
  const { id, endpointId, createdAt, status, nextAttemptAt, attempts, event } = delivery;
  return { id, endpointId, type: event.type, createdAt, status, nextAttemptAt, attempts };
}

/** The log, and the queues of what is pending. Nothing here costs more as they grow. */
export class Deliveries {
  constructor(private readonly batch: Batch) {}

  get(id: string): Promise<KeptDelivery | undefined> {
    return LOG.get(this.batch, id);
  }

  /** It takes at most 11 keys. */
  async put(delivery: KeptDelivery): Promise<void> {
    const { id, createdAt: at, endpointId } = delivery;
    const before = await this.get(id);
    if (before) this.#dequeue(before);
    else this.batch.put(slotOf(BY_AGE, ageOf(delivery)), ageOf(delivery));
    const turn = turnOf(delivery);
    if (turn) this.batch.put(slotOf(queueOf(endpointId), turn), turn);
    await LOG.put(this.batch, { id, at, terms: termsOf(delivery), row: delivery });
  }

  /** It takes at most 11 keys. */
  async remove(id: string): Promise<void> {
    const delivery = await this.get(id);
    if (!delivery) return;
    this.#dequeue(delivery);
    this.batch.delete(slotOf(BY_AGE, ageOf(delivery)));
    await LOG.remove(this.batch, id);
  }

  async stretch({ limit, after, ...filter }: LogQuery): Promise<Stretch<DeliveryRow>> {
    const { stops, hasMore } = await LOG.stretch(this.batch, {
      limit,
      after,
      term: termOf(filter),
    });
    return { stops: stops.map(({ place, row }) => ({ place, row: row && rowOf(row) })), hasMore };
  }

  soonest(endpointId: string, limit: number): Promise<Turn[]> {
    return this.#head(queueOf(endpointId), limit);
  }

  oldest(limit: number): Promise<Turn[]> {
    return this.#head(BY_AGE, limit);
  }

  async #head(line: Collection<Turn>, limit: number): Promise<Turn[]> {
    return (await this.batch.list(line, { limit })).items.map(({ value }) => value);
  }

  #dequeue(delivery: KeptDelivery): void {
    const turn = turnOf(delivery);
    if (turn) this.batch.delete(slotOf(queueOf(delivery.endpointId), turn));
  }
}
