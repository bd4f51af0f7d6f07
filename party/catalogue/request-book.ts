import { Refusal } from '../platform/refusal.ts';
import type { Batch, PageRequest } from '../platform/storage/batch.ts';
import { collection, type Collection } from '../platform/storage/records.ts';
import type { ManagedRequest, RequestPage } from './protocol.ts';
import { STATES, type Redemption, type State } from './rules/redemption.ts';

/** Forgetting a request takes two keys of a write. */
const FORGET_PAGE = 50;

const REQUESTS = collection<Redemption>('request');
/** Whose each request is. Kept apart, so that an erasure only has to delete. */
const OWNERS = collection<string>('owner');

const inState = (state: State): Collection<true> => collection(`in:${state}`);

/** A player's requests. This is the only place in the room where a delivered code is kept. */
const ownedBy = (playerId: string): Collection<{ code?: string }> => collection(`of:${playerId}`);

/** A catalogue's requests and the ways to find them, within one transaction. */
export class RequestBook {
  constructor(private readonly tx: Batch) {}

  write(request: Redemption, playerId: string, code?: string): void {
    const { tx } = this;
    const { id } = request;
    tx.put(REQUESTS.at(id), request);
    tx.put(OWNERS.at(id), playerId);
    tx.put(ownedBy(playerId).at(id), { code });
    for (const state of STATES) {
      if (state === request.state) tx.put(inState(state).at(id), true);
      else tx.delete(inState(state).at(id));
    }
  }

  async find(id: string): Promise<ManagedRequest> {
    return { ...(await this.#request(id)), playerId: (await this.tx.get(OWNERS.at(id))) ?? null };
  }

  all(page: PageRequest, state?: State): Promise<RequestPage<ManagedRequest>> {
    return this.#page(state ? inState(state) : REQUESTS, page, (id) => this.find(id));
  }

  of(playerId: string, page: PageRequest): Promise<RequestPage> {
    return this.#page(ownedBy(playerId), page, (id) => this.#request(id));
  }

  async code(playerId: string, id: string): Promise<string> {
    const code = (await this.tx.get(ownedBy(playerId).at(id)))?.code;
    if (code === undefined) throw new Refusal('not_found', 'You have no code with this id.');
    return code;
  }

  /** Cuts a page of a player's requests loose from them, and says whether any are left. */
  async forget(playerId: string): Promise<boolean> {
    const owned = ownedBy(playerId);
    const { items, next } = await this.tx.list(owned, { limit: FORGET_PAGE });
    for (const { id } of items) {
      this.tx.delete(owned.at(id));
      this.tx.delete(OWNERS.at(id));
    }
    return next !== undefined;
  }

  async #page<Request>(
    index: Collection<unknown>,
    { limit, after }: PageRequest,
    read: (id: string) => Promise<Request>,
  ): Promise<RequestPage<Request>> {
    const { items, next } = await this.tx.list(index, { limit, after, reverse: true });
    return { requests: await Promise.all(items.map(({ id }) => read(id))), next };
  }

  async #request(id: string): Promise<Redemption> {
    const request = await this.tx.get(REQUESTS.at(id));
    if (!request) throw new Refusal('not_found', 'No request has this id.');
    return request;
  }
}
