import { Refusal, unwrap } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { laneOfRoom } from '../platform/rules/lanes.ts';
import { DAY_MS, HOUR_MS } from '../platform/rules/time.ts';
import { Deliveries, rowOf } from './deliveries.ts';
import { Dispatcher } from './dispatcher.ts';
import { Endpoints } from './endpoints.ts';
import type { WebhookEvent } from './events.ts';
import {
  webhooksParty,
  webhooksRoom,
  type DeliveryRow,
  type WebhooksProtocol,
} from './protocol.ts';
import { rotated, viewOf, wants, type Copy, type KeptEndpoint } from './rules/endpoint.ts';
import { deliveryId, leaderOf } from './rules/lanes.ts';
import { stamped } from './rules/mail.ts';
import { resent, type KeptDelivery } from './rules/retry.ts';
import { newSecret } from './rules/signature.ts';
import { EVENT_TYPES, KEPT_DAYS, type EventType } from './rules/terms.ts';
import { addressFor } from './sender.ts';

type HooksTx = Tx<WebhooksProtocol>;
type Call<Verb extends string = string> = Extract<
  WebhooksProtocol['call'],
  { type: `webhooks.${Verb}` }
>;

/** Every other deadline is named after an endpoint. */
const EXPIRY = 'expiry';
const KEPT_MS = KEPT_DAYS * DAY_MS;
/** As many deliveries as one write can change. */
const PAGE = 10;

const inOrder = (events: EventType[]): EventType[] =>
  EVENT_TYPES.filter((type) => events.includes(type));

/**
 * One lane of a partner's webhooks: what was sent from it, or is still to be. Lane 0 owns the
 * endpoints, and every other keeps a copy of them.
 */
export default class WebhooksRoom extends Room<WebhooksProtocol> {
  static override readonly party = webhooksParty;

  readonly #dispatchers = new Map<string, Dispatcher>();

  protected override async called(tx: HooksTx, call: Call): Promise<unknown> {
    const endpoints = new Endpoints(tx, this.partner);
    switch (call.type) {
      case 'webhooks.follow':
        await this.#follow(endpoints);
        await endpoints.addFollower(call.lane);
        return endpoints.copy();
      case 'webhooks.copy':
        return this.#update(tx, endpoints, call.copy);
      case 'webhooks.gone':
        return endpoints.disable(call.id, call.url);
      case 'webhooks.publish':
        await this.#follow(endpoints);
        for (const endpoint of await endpoints.all()) {
          if (wants(endpoint, call.event.type)) await this.#file(tx, endpoint, call.event);
        }
        return;
      case 'webhooks.endpoints':
        return { rows: (await endpoints.all()).map((endpoint) => viewOf(endpoint, tx.now)) };
      case 'webhooks.log':
        return {
          ...(await new Deliveries(tx).stretch(call)),
          followers: await endpoints.followers(),
        };
      case 'webhooks.delivery': {
        const delivery = await deliveryOf(tx, call.id);
        return { ...rowOf(delivery), type: undefined, event: delivery.event };
      }
      case 'webhooks.resend': {
        const delivery = await deliveryOf(tx, call.id);
        const endpoint = activeOf(await endpoints.find(delivery.endpointId));
        const { status } = delivery;
        endpoints.audit(call.by, 'webhook.resend', call.id, { status }, { status: 'pending' });
        return this.#queue(tx, endpoint, resent(delivery, tx.now));
      }
      case 'webhooks.add': {
        const endpoint: KeptEndpoint = {
          id: `ep_${this.chance.hex(8)}`,
          url: unwrap(addressFor(this.runtime, call.draft.url)),
          events: inOrder(call.draft.events),
          status: 'active',
          createdAt: tx.now,
          secret: newSecret(this.chance),
          retiring: [],
        };
        await endpoints.put(endpoint, 'webhook.add', call.by);
        return { ...viewOf(endpoint, tx.now), secret: endpoint.secret };
      }
      default:
        return this.#change(tx, endpoints, await endpoints.get(call.id), call);
    }
  }

  protected override async due(tx: HooksTx, deadline: string): Promise<void> {
    if (deadline === EXPIRY) return expire(tx);
    const endpoint = await new Endpoints(tx, this.partner).find(deadline);
    return endpoint ? this.#wake(tx, endpoint) : cancel(tx, deadline);
  }

  /** On a lane's first use. Its leader only ever writes back, so the two cannot wait for each other. */
  async #follow(endpoints: Endpoints): Promise<void> {
    const lane = laneOfRoom(this.id);
    if (lane === 0 || (await endpoints.copy()).changes > 0) return;
    const leader = webhooksRoom(this.partner, leaderOf(lane));
    await endpoints.adopt(
      await this.rooms.call(webhooksParty, leader, { type: 'webhooks.follow', lane }),
    );
  }

  /** Each endpoint's deadline then resumes its queue, or cancels it if the endpoint is gone. */
  async #update(tx: HooksTx, endpoints: Endpoints, copy: Copy): Promise<void> {
    for (const { id } of await endpoints.all()) tx.setDeadline(id, tx.now);
    await endpoints.adopt(copy);
  }

  async #change(
    tx: HooksTx,
    endpoints: Endpoints,
    before: KeptEndpoint,
    call: Call<'edit' | 'rotate' | 'remove' | 'test'>,
  ): Promise<unknown> {
    const { id, by } = call;
    switch (call.type) {
      case 'webhooks.edit': {
        const { url, events = before.events, status = before.status } = call.changes;
        const address = url === undefined ? before.url : unwrap(addressFor(this.runtime, url));
        const endpoint = { ...before, url: address, events: inOrder(events), status };
        await endpoints.put(endpoint, 'webhook.edit', by);
        this.#wake(tx, endpoint);
        return viewOf(endpoint, tx.now);
      }
      case 'webhooks.rotate': {
        const secret = newSecret(this.chance);
        const endpoint = rotated(before, secret, tx.now, tx.now + call.overlapHours * HOUR_MS);
        await endpoints.put(endpoint, 'webhook.rotate', by);
        return { ...viewOf(endpoint, tx.now), secret };
      }
      case 'webhooks.remove':
        await endpoints.remove(before, by);
        this.#dispatchers.delete(id);
        tx.setDeadline(id, tx.now);
        return viewOf(before, tx.now);
      case 'webhooks.test': {
        const event = stamped({ type: 'webhook.test', data: { endpointId: id } }, tx.now);
        const row = await this.#file(tx, activeOf(before), event);
        endpoints.audit(by, 'webhook.test', id, null, { delivery: row.id });
        return row;
      }
    }
  }

  #file(tx: HooksTx, endpoint: KeptEndpoint, event: WebhookEvent): Promise<DeliveryRow> {
    tx.setDeadline(EXPIRY, tx.deadline(EXPIRY) ?? tx.now + KEPT_MS);
    return this.#queue(tx, endpoint, {
      id: deliveryId(laneOfRoom(this.id), this.chance),
      endpointId: endpoint.id,
      createdAt: tx.now,
      status: 'pending',
      nextAttemptAt: tx.now,
      attempts: [],
      event,
      failures: 0,
      isUrgent: event.type === 'webhook.test',
    });
  }

  async #queue(tx: HooksTx, endpoint: KeptEndpoint, delivery: KeptDelivery): Promise<DeliveryRow> {
    await new Deliveries(tx).put(delivery);
    this.#wake(tx, endpoint);
    return rowOf(delivery);
  }

  #wake(tx: HooksTx, { id, status }: KeptEndpoint): void {
    if (status !== 'active') return;
    const { partner, runtime, rooms } = this;
    const dispatcher =
      this.#dispatchers.get(id) ??
      new Dispatcher(id, {
        partner,
        lane: laneOfRoom(this.id),
        runtime,
        rooms,
        transact: (work) => this.transact(work),
      });
    this.#dispatchers.set(id, dispatcher);
    dispatcher.wake(tx);
  }
}

async function deliveryOf(tx: HooksTx, id: string): Promise<KeptDelivery> {
  const delivery = await new Deliveries(tx).get(id);
  if (!delivery)
    throw new Refusal('not_found', `No delivery of the last ${KEPT_DAYS} days has this id.`);
  return delivery;
}

function activeOf(endpoint: KeptEndpoint | undefined): KeptEndpoint {
  if (endpoint?.status === 'active') return endpoint;
  throw new Refusal('endpoint_inactive', 'This endpoint is paused, disabled or removed.');
}

async function expire(tx: HooksTx): Promise<void> {
  const deliveries = new Deliveries(tx);
  const oldest = await deliveries.oldest(PAGE + 1);
  const expired = oldest.slice(0, PAGE).filter(({ at }) => at + KEPT_MS <= tx.now);
  for (const { id } of expired) await deliveries.remove(id);
  const next = oldest[expired.length];
  if (!next) return;
  // Waiting an hour lets one alarm take many.
  const isBehind = next.at + KEPT_MS <= tx.now;
  tx.setDeadline(EXPIRY, isBehind ? tx.now : Math.max(next.at + KEPT_MS, tx.now + HOUR_MS));
}

async function cancel(tx: HooksTx, endpointId: string): Promise<void> {
  const deliveries = new Deliveries(tx);
  const left = await deliveries.soonest(endpointId, PAGE);
  for (const { id } of left) {
    const delivery = await deliveries.get(id);
    if (delivery) await deliveries.put({ ...delivery, status: 'cancelled', nextAttemptAt: null });
  }
  if (left.length === PAGE) tx.setDeadline(endpointId, tx.now);
}
