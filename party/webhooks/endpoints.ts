import { auditMail, type Author } from '../audit/protocol.ts';
import { partnerParty, partnerRoom } from '../partners/protocol.ts';
import { Refusal } from '../platform/refusal.ts';
import { record } from '../platform/storage/records.ts';
import type { Transaction } from '../platform/transaction.ts';
import { auditedOf, wantedBy, type KeptEndpoint } from './rules/endpoint.ts';
import { MAX_ENDPOINTS } from './rules/terms.ts';

const ENDPOINTS = record<KeptEndpoint[]>('endpoints');

/** A partner's endpoints. Every change is audited, and tells the other rooms what is now wanted. */
export class Endpoints {
  constructor(
    private readonly tx: Transaction,
    private readonly partner: string,
  ) {}

  async all(): Promise<KeptEndpoint[]> {
    return (await this.tx.get(ENDPOINTS)) ?? [];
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
    this.#store(all, before ? all.with(all.indexOf(before), endpoint) : [...all, endpoint]);
    const { now } = this.tx;
    this.audit(by, action, endpoint.id, before && auditedOf(before, now), auditedOf(endpoint, now));
  }

  async remove(endpoint: KeptEndpoint, by: Author): Promise<void> {
    const all = await this.all();
    const others = all.filter(({ id }) => id !== endpoint.id);
    this.#store(all, others);
    this.audit(by, 'webhook.remove', endpoint.id, auditedOf(endpoint, this.tx.now), null);
  }

  audit(by: Author, action: string, target: string, before: unknown, after: unknown): void {
    this.tx.mail(auditMail(this.partner, this.tx.now, by, { action, target, before, after }));
  }

  #store(before: KeptEndpoint[], after: KeptEndpoint[]): void {
    this.tx.put(ENDPOINTS, after);
    const events = wantedBy(after);
    if (events.join() === wantedBy(before).join()) return;
    this.tx.post(partnerParty, partnerRoom(this.partner), { type: 'partner.subscribe', events });
  }
}
