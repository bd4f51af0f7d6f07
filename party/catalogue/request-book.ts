import { Refusal } from '../platform/refusal.ts';
import type { Batch, PageRequest } from '../platform/storage/batch.ts';
import type { Rows } from '../platform/storage/listing.ts';
import { collection, type Collection } from '../platform/storage/records.ts';
import type { ManagedRequest, RequestPage } from './protocol.ts';
import { STATES, type Redemption, type State } from './rules/redemption.ts';

/** Forgetting a request takes two keys of a write. */
const FORGET_PAGE = 50;

export interface Owner {
  playerId: string;
  /** The partner's own name for them. */
  subject?: string;
}

const REQUESTS = collection<Redemption>('request');
/** Whose each request is. Kept apart, so that an erasure only has to delete. */
const OWNERS = collection<Owner>('owner');

const inState = (state: State): Collection<true> => collection(`in:${state}`);

/** A player's requests. This is the only place in the room where a delivered code is kept. */
const ownedBy = (playerId: string): Collection<{ code?: string }> => collection(`of:${playerId}`);

/** A catalogue's requests and the ways to find them, within one transaction. */
export class RequestBook {
  constructor(private readonly tx: Batch) {}

  write(request: Redemption, owner: Owner, code?: string): void {
    const { tx } = this;
    const { id } = request;
    tx.put(REQUESTS.at(id), request);
    tx.put(OWNERS.at(id), owner);
    tx.put(ownedBy(owner.playerId).at(id), { code });
    for (const state of STATES) {
      if (state === request.state) tx.put(inState(state).at(id), true);
      else tx.delete(inState(state).at(id));
    }
  }

  async find(id: string): Promise<ManagedRequest> {
    const { playerId = null, subject = null } = (await this.tx.get(OWNERS.at(id))) ?? {};
    return { ...(await this.#request(id)), playerId, subject };
  }

  all({
    state,
    player,
    ...page
  }: PageRequest & { state?: State; player?: string }): Promise<Rows<ManagedRequest>> {
    const index = player ? ownedBy(player) : state ? inState(state) : REQUESTS;
    return this.#page(index, page, (id) => this.find(id));
  }

  async of(playerId: string, page: PageRequest): Promise<RequestPage> {
    const { rows, next } = await this.#page(ownedBy(playerId), page, (id) => this.#request(id));
    return { requests: rows, next };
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
  ): Promise<Rows<Request>> {
    const { items, next } = await this.tx.list(index, { limit, after, reverse: true });
    return { rows: await Promise.all(items.map(({ id }) => read(id))), next };
  }

  async #request(id: string): Promise<Redemption> {
    const request = await this.tx.get(REQUESTS.at(id));
    if (!request) throw new Refusal('not_found', 'No request has this id.');
    return request;
  }
}
