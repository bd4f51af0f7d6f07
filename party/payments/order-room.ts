import { auditMail, type Author } from '../audit/protocol.ts';
import { directoryParty } from '../identity/protocol.ts';
import { listMail } from '../lists/protocol.ts';
import { nameOf, roomId } from '../platform/party.ts';
import { Refusal, unwrap } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { record } from '../platform/storage/records.ts';
import { playerParty } from '../player/protocol.ts';
import { chooseGateway } from './gateways/choice.ts';
import { GatewayError, type Gateway } from './gateways/gateway.ts';
import { Sandbox } from './gateways/sandbox.ts';
import { chargeEntry, orderParty, type OrderProtocol } from './protocol.ts';
import { listingOf, recordOf } from './record.ts';
import { letterFor } from './rules/letters.ts';
import { close, isOpen, lapse, reconcile, worthOf, type Order } from './rules/order.ts';
import { rule } from './rules/ruling.ts';
import { CREATION_MS, nextCheck, nextRetry, NOTICE_GAP_MS } from './rules/schedule.ts';

type OrderTx = Tx<OrderProtocol>;
type Opening = Extract<OrderProtocol['call'], { type: 'order.open' }>;

/** How the last talk with the gateway went. */
interface Contact {
  at: number;
  failures: number;
  /** From `Retry-After`. Nothing is sent before it, whatever the reason. */
  quietUntil: number;
}

const ORDER = record<Order>('order');
const CONTACT = record<Contact>('contact');
const NO_CONTACT: Contact = { at: 0, failures: 0, quietUntil: 0 };

const CHECK = 'check';
const EXPIRY = 'expiry';

/**
 * One Pix order, and the only code that talks to the gateway about it. It talks on deadlines alone:
 * a call just stores something and asks for a check, so a crash at any point only repeats one.
 */
export default class OrderRoom extends Room<OrderProtocol> {
  static override readonly party = orderParty;

  protected override async called(tx: OrderTx, call: OrderProtocol['call']): Promise<unknown> {
    const order = await tx.get(ORDER);
    if (call.type === 'order.open') return order ? null : this.#open(tx, call);
    if (!order) throw new Refusal('not_found', 'There is no such order.');

    switch (call.type) {
      case 'order.view':
        return recordOf(nameOf(this.id), order);
      case 'order.sandbox':
        return new Sandbox(tx).find();
      case 'order.rule': {
        const ruled = unwrap(rule(order, call.ruling, tx.now));
        if (ruled !== order) this.#audit(tx, call.by, 'order.rule', order, ruled);
        // From now on it is watched for refunds, like any paid order.
        if (ruled.status !== order.status) this.#checkBy(tx, tx.now);
        return recordOf(nameOf(this.id), this.#save(tx, order, ruled));
      }
      case 'order.cancel':
        this.#save(tx, order, close(order, 'cancelled', tx.now));
        return this.#checkBy(tx, tx.now);
      case 'order.simulate': {
        const gateway = this.#gatewayOf(tx, order);
        if (gateway instanceof Sandbox) await gateway.pay();
        return this.#checkBy(tx, tx.now);
      }
      case 'order.notice':
      case 'order.check': {
        if ('by' in call) this.#audit(tx, call.by, 'order.check', order, order);
        const { at } = (await tx.get(CONTACT)) ?? NO_CONTACT;
        this.#checkBy(tx, Math.max(tx.now, at + NOTICE_GAP_MS));
        return recordOf(nameOf(this.id), order);
      }
    }
  }

  /** Expiry asks the gateway too, so that a payment in the last second is not called expired. */
  protected override async due(tx: OrderTx): Promise<void> {
    const order = await tx.get(ORDER);
    if (!order) return;
    const contact = (await tx.get(CONTACT)) ?? NO_CONTACT;
    if (tx.now < contact.quietUntil) {
      this.#save(tx, order, lapse(order, tx.now));
      return tx.setDeadline(CHECK, contact.quietUntil);
    }
    const gateway = this.#gatewayOf(tx, order);
    if (!gateway && order.gateway !== 'mercado-pago') {
      return void this.#save(tx, order, close(order, 'unavailable', tx.now));
    }

    const answer = await this.#consult(gateway, order, tx.now);
    const now = this.runtime.clock.now();
    const after = this.#save(tx, order, lapse(answer.order, now));
    const failures = answer.error ? contact.failures + 1 : 0;
    tx.put(CONTACT, { at: now, failures, quietUntil: now + (answer.error?.retryAfterMs ?? 0) });
    tx.setDeadline(CHECK, answer.error ? nextRetry(after, failures, now) : nextCheck(after, now));
    if (failures === 1) this.#report(answer.error?.message);
  }

  #open(tx: OrderTx, { playerId, centavos, vira, minutes, payer }: Opening): void {
    const expiresAt = tx.now + CREATION_MS;
    const uuid = (): string =>
      this.chance.hex(16).replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-8$4-');
    const order: Order = {
      ...{ playerId, centavos, vira, minutes, payer },
      reference: this.id.replace('.', '_'),
      gateway: chooseGateway(this.runtime, tx)?.name ?? null,
      keys: { create: uuid(), cancel: uuid() },
      status: 'creating',
      createdAt: tx.now,
      since: tx.now,
      expiresAt,
      refunded: 0,
      isDisputed: false,
    };
    tx.put(ORDER, order);
    this.#list(tx, order);
    tx.setDeadline(CHECK, tx.now);
    tx.setDeadline(EXPIRY, expiresAt);
  }

  /** Gives the order as far as it got, with the error that stopped it. */
  async #consult(
    gateway: Gateway | undefined,
    before: Order,
    now: number,
  ): Promise<{ order: Order; error?: GatewayError }> {
    let order = before;
    try {
      if (!gateway) throw new GatewayError('Its gateway is no longer configured.');
      let id = order.chargeId;
      if (!id) {
        const made = await (isOpen(order) ? gateway.create(order) : gateway.find(order));
        if (!made) return { order };
        ({ id } = made);
        // Money is believed only from a read of the order itself.
        if (made.state === 'waiting') order = reconcile(order, made, now);
        if (order.status === 'pending') return { order };
      }
      const charge = await gateway.read(id);
      order = reconcile(order, charge, now);
      const isAbandoned = charge.state === 'waiting' && !isOpen(order) && order.status !== 'paid';
      if (isAbandoned) await gateway.cancel(id, order.keys.cancel);
      return { order };
    } catch (error) {
      if (!(error instanceof GatewayError)) throw error;
      const isRefused = error.isRejection && order.status === 'creating';
      return { order: isRefused ? close(order, 'failed', now) : order, error };
    }
  }

  /** The order and what it owes the wallet are one write. */
  #save(tx: OrderTx, before: Order, order: Order): Order {
    tx.put(ORDER, order);
    if (order.status !== before.status) this.runtime.meter.add('payments', order.status);
    const row = recordOf(nameOf(this.id), order);
    const isNews = JSON.stringify(row) !== JSON.stringify(recordOf(row.id, before));
    if (isNews) this.#list(tx, order);
    tx.setDeadline(EXPIRY, isOpen(order) ? order.expiresAt : undefined);
    const letter = letterFor(nameOf(this.id), before, order);
    if (letter) tx.post(playerParty, roomId(this.partner, order.playerId), letter);
    if (order.chargeId && !before.chargeId && order.gateway === 'mercado-pago') {
      const { room, key } = chargeEntry(order.chargeId);
      tx.post(directoryParty, room, { type: 'directory.claim', key, value: this.id });
    }
    if (order.status === 'mismatched' && before.status !== 'mismatched') {
      this.#report('The gateway shows another amount or reference. Nothing was credited.');
    }
    return order;
  }

  #list(tx: OrderTx, order: Order): void {
    tx.mail(listMail(this.partner, 'orders', listingOf(recordOf(nameOf(this.id), order))));
  }

  #audit(tx: OrderTx, by: Author, action: string, was: Order, is: Order): void {
    const [before, after] = [was, is].map((it) => ({
      status: it.status,
      ruling: it.ruling,
      worth: worthOf(it),
    }));
    tx.mail(
      auditMail(this.partner, tx.now, by, { action, target: nameOf(this.id), before, after }),
    );
  }

  /** An order stays with the gateway that it began on, whatever the server is switched to. */
  #gatewayOf(tx: OrderTx, order: Order): Gateway | undefined {
    const gateway = chooseGateway(this.runtime, tx);
    return gateway?.name === order.gateway ? gateway : undefined;
  }

  #checkBy(tx: OrderTx, at: number): void {
    tx.setDeadline(CHECK, Math.min(at, tx.deadline(CHECK) ?? Infinity));
  }

  #report(message = ''): void {
    this.runtime.report(new Error(`Order ${this.id}: ${message}`));
  }
}
