import { auditMail, type Author } from '../audit/protocol.ts';
import { partnerParty, partnerRoom } from '../partners/protocol.ts';
import { Refusal } from '../platform/refusal.ts';
import { record } from '../platform/storage/records.ts';
import type { Transaction } from '../platform/transaction.ts';
import { webhooksParty, webhooksRoom } from './protocol.ts';
import { auditedOf, wantedBy, type Copy, type KeptEndpoint } from './rules/endpoint.ts';
import { MAX_ENDPOINTS } from './rules/terms.ts';

const ENDPOINTS = record<Copy>('endpoints');
/** The lanes that this one passes each change on to. */
const FOLLOWERS = record<number[]>('followers');

/** A partner's endpoints. Every change is audited, and tells the other rooms what is now wanted. */
export class Endpoints {
  constructor(
    private readonly tx: Transaction,
    private readonly partner: string,
  ) {}

  async copy(): Promise<Copy> {
    return (await this.tx.get(ENDPOINTS)) ?? { changes: 0, endpoints: [] };
  }

  async all(): Promise<KeptEndpoint[]> {
    return (await this.copy()).endpoints;
  }

  async followers(): Promise<number[]> {
    return (await this.tx.get(FOLLOWERS)) ?? [];
  }

  async addFollower(lane: number): Promise<void> {
    this.tx.put(FOLLOWERS, [...new Set(await this.followers()).add(lane)]);
  }

  /** Keeps a copy and passes it on, unless a later one came first. */
  async adopt(copy: Copy): Promise<void> {
    if (copy.changes <= (await this.copy()).changes) return;
    this.tx.put(ENDPOINTS, copy);
    for (const lane of await this.followers()) {
      this.tx.post(webhooksParty, webhooksRoom(this.partner, lane), {
        type: 'webhooks.copy',
        copy,
      });
    }
  }

  /** A 410 from an address that has since been replaced says nothing of the new one. */
  async disable(id: string, url: string): Promise<void> {
    const endpoint = await this.find(id);
    if (endpoint?.url !== url || endpoint.status === 'disabled') return;
    const by = { actor: 'system', reason: 'The endpoint answered 410 Gone.' };
    await this.put({ ...endpoint, status: 'disabled' }, 'webhook.disable', by);
  }

  async find(id: string): Promise<KeptEndpoint | undefined> {
    return (await this.all()).find((endpoint) => endpoint.id === id);
  }

  async get(id: string): Promise<KeptEndpoint> {
    const endpoint = await this.find(id);
    if (!endpoint) throw new Refusal('not_found', 'No endpoint has this id.');
    return endpoint;
  }

  async put(endpoint: KeptEndpoint, action: string, by: Author): Promise<void> {
    const all = await this.all();
    const before = all.find(({ id }) => id === endpoint.id);
    if (all.some(({ id, url }) => url === endpoint.url && id !== endpoint.id)) {
      throw new Refusal('address_taken', 'Another endpoint has this address.');
    }
    if (!before && all.length >= MAX_ENDPOINTS) {
      throw new Refusal('too_many_endpoints', `A partner has at most ${MAX_ENDPOINTS} endpoints.`);
    }
    await this.#store(all, before ? all.with(all.indexOf(before), endpoint) : [...all, endpoint]);
    const { now } = this.tx;
    this.audit(by, action, endpoint.id, before && auditedOf(before, now), auditedOf(endpoint, now));
  }

  async remove(endpoint: KeptEndpoint, by: Author): Promise<void> {
    const all = await this.all();
    const others = all.filter(({ id }) => id !== endpoint.id);
    await this.#store(all, others);
    this.audit(by, 'webhook.remove', endpoint.id, auditedOf(endpoint, this.tx.now), null);
  }

  audit(by: Author, action: string, target: string, before: unknown, after: unknown): void {
    this.tx.mail(auditMail(this.partner, this.tx.now, by, { action, target, before, after }));
  }

  async #store(before: KeptEndpoint[], after: KeptEndpoint[]): Promise<void> {
    await this.adopt({ changes: (await this.copy()).changes + 1, endpoints: after });
    const events = wantedBy(after);
    if (events.join() === wantedBy(before).join()) return;
    this.tx.post(partnerParty, partnerRoom(this.partner), { type: 'partner.subscribe', events });
  }
}
