// Wraps the shipped worker for a chaos run. None of this is in the shipped bundle.
import { AGENDA } from '../../../platform/agenda.ts';
import type { Env, Storage } from '../../../platform/host.ts';
import { OUTBOX, RETURNED, type Letter } from '../../../platform/outbox.ts';
import { Batch } from '../../../platform/storage/batch.ts';
import type { Collection } from '../../../platform/storage/records.ts';
import type { StoredRoom } from '../evidence.ts';

interface Fetcher {
  fetch(request: Request | string): Promise<Response>;
}

interface Worker {
  fetch(request: Request, env: Env, context: unknown): Promise<Response>;
}

export type Durable = new (state: { storage: Storage }, env: Env) => Fetcher;

const INSPECTION = 'http://inspector/';
const MOST_LETTERS = 100;

/** What a planted fault does to each room's storage. */
export const tamperings: ((storage: Storage) => void)[] = [];

async function read(storage: Storage): Promise<Omit<StoredRoom, 'party'>> {
  const batch = new Batch(storage);
  const typesIn = async (letters: Collection<Letter>): Promise<string[]> =>
    (await batch.list(letters, { limit: MOST_LETTERS })).items.map(({ value }) => value.call.type);
  const { room = '', deadlines = {}, posted = 0 } = (await batch.get(AGENDA)) ?? {};
  const [waiting, returned] = [await typesIn(OUTBOX), await typesIn(RETURNED)];
  return { room, deadlines, posted, waiting, returned };
}

/** An inspection goes past the room, whose waking would set again an alarm that had been lost. */
export const inspectable = (Shipped: Durable): Durable =>
  class extends Shipped {
    readonly #storage: Storage;

    constructor(state: { storage: Storage }, env: Env) {
      super(state, env);
      this.#storage = state.storage;
      for (const tamper of tamperings) tamper(state.storage);
    }

    override fetch(request: Request): Promise<Response> {
      if (request.url !== INSPECTION) return super.fetch(request);
      return read(this.#storage).then((stored) => Response.json(stored));
    }
  };

/** Adds `/inspect/<party>/<id>`, where the id is the name of a room's file. */
export const inspecting = (shipped: Worker): Worker => ({
  ...shipped,
  fetch(request, env, context) {
    const [, party, id] = /^\/inspect\/(\w+)\/(\w+)$/.exec(new URL(request.url).pathname) ?? [];
    if (!party || !id) return shipped.fetch(request, env, context);
    const rooms = env[party] as { idFromString(id: string): unknown; get(id: unknown): Fetcher };
    return rooms.get(rooms.idFromString(id)).fetch(INSPECTION);
  },
});
