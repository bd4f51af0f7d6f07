import { z } from 'zod';
import { pageOf, rowOf } from '../lists/protocol.ts';
import { roomId, type Party } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Rooms } from '../platform/rooms.ts';
import { DAY_MS } from '../platform/rules/time.ts';
import type { Runtime } from '../platform/runtime.ts';
import type { PlayerProtocol } from '../player/protocol.ts';
import { mercadoPagoOf } from './gateways/choice.ts';
import { GatewayError } from './gateways/gateway.ts';
import type { MercadoPago } from './gateways/mercado-pago.ts';
import { orderParty } from './order-party.ts';
import type { OrderRecord } from './record.ts';
import { DISCREPANCIES, discrepancyOf, dueFor } from './rules/discrepancy.ts';
import type { Charge } from './rules/order.ts';
import { dayOf } from './rules/purchases.ts';

/** Mercado Pago searches no longer a period. */
const MAX_DAYS = 30;
const PAGE = 20;
const REFERENCE = /^([a-z0-9-]+)_([0-9a-f]{24})$/;

/** By name, since the player's protocol imports this feature's. */
const playerParty: Party<PlayerProtocol> = { name: 'player' };

const startOf = (day: string): number => Date.parse(`${day}T00:00:00-03:00`);

export const periodSchema = z.object({
  from: z.iso.date().describe('The first day, in Brasília'),
  to: z.iso.date().describe(`The last day. A period has at most ${MAX_DAYS}.`),
  after: z
    .string()
    .regex(/^(gateway:[1-9]\d{0,5}|orders:\d\d?:.{0,100})$/, 'Not the `next` of a page')
    .default('orders:0:')
    .describe('The `next` of the page before'),
});

const discrepancySchema = z.object({
  kind: z.enum(DISCREPANCIES),
  orderId: z.string().optional(),
  chargeId: z.string().optional(),
  ordered: z.int().optional().describe('The centavos that we asked for'),
  paid: z.int().optional().describe('The centavos that the gateway received, before any refund'),
  due: z.int().optional().describe("The $VIRA that is owed, by the gateway's word"),
  credited: z.int().optional().describe('The $VIRA that the ledger has for the order'),
});

export const findingsSchema = z.object({
  checked: z.int().describe('How many orders this page compared'),
  rows: z.array(discrepancySchema).describe('It can be empty on a page that is not the last'),
  next: z.string().optional(),
});

export type Discrepancy = z.infer<typeof discrepancySchema>;
export type Findings = z.infer<typeof findingsSchema>;
type Period = z.infer<typeof periodSchema>;

const paidIn = (charge?: Charge): number | undefined =>
  charge?.state === 'paid' ? charge.centavos : 0;

/**
 * Compares the gateway with the ledgers, in two walks. The first takes each of our orders to both;
 * the second searches the gateway for money that no order of ours explains. It changes nothing.
 */
export class Reconciliation {
  readonly #gateway?: MercadoPago;

  /** One account serves every partner, so only the operator `seesStrays`, which name none. */
  constructor(
    private readonly rooms: Rooms,
    private readonly runtime: Runtime,
    private readonly partner: string,
    private readonly seesStrays: boolean,
  ) {
    this.#gateway = mercadoPagoOf(runtime);
  }

  async page({ from, to, after }: Period): Promise<Findings> {
    const [start, end] = [startOf(from), startOf(to) + DAY_MS];
    if (end <= start || end - start > MAX_DAYS * DAY_MS || start > this.runtime.clock.now()) {
      throw new Refusal('bad_period', `A period has begun, and has from 1 to ${MAX_DAYS} days.`);
    }
    const [walk, place, cursor] = after.split(':');
    try {
      return await (walk === 'orders'
        ? this.#orders(start, end, Number(place), cursor || undefined)
        : this.#charges(start, end, Number(place)));
    } catch (error) {
      throw error instanceof GatewayError ? new Refusal('gateway_failed', error.message) : error;
    }
  }

  async #orders(start: number, end: number, day: number, after?: string): Promise<Findings> {
    const at = start + day * DAY_MS;
    if (at >= end) return { checked: 0, rows: [], next: this.#gateway && 'gateway:1' };
    const request = { term: dayOf(at), limit: PAGE, after };
    const { rows, next } = await pageOf<OrderRecord>(this.rooms, this.partner, 'orders', request);
    if (rows.length === 0) return this.#orders(start, end, day + 1);
    const found = await Promise.all(rows.map((order) => this.#compare(order)));
    return {
      checked: rows.length,
      rows: found.flat(),
      next: next ? `orders:${day}:${next}` : `orders:${day + 1}:`,
    };
  }

  async #compare(order: OrderRecord): Promise<Discrepancy[]> {
    const charge = await this.#chargeOf(order);
    const call = { type: 'player.entries', ref: order.id } as const;
    const entries = await this.rooms.call(playerParty, roomId(this.partner, order.playerId), call);
    const credited = entries.reduce((sum, { amount }) => sum + amount, 0);
    const kind = discrepancyOf(order, charge, credited);
    const amounts = { ordered: order.centavos, paid: paidIn(charge), due: dueFor(order, charge) };
    return kind ? [{ kind, orderId: order.id, chargeId: charge?.id, ...amounts, credited }] : [];
  }

  async #chargeOf(order: OrderRecord): Promise<Charge | undefined> {
    if (order.gateway !== 'mercado-pago') {
      const room = roomId(this.partner, order.id);
      return (await this.rooms.call(orderParty, room, { type: 'order.sandbox' })) ?? undefined;
    }
    if (!this.#gateway) throw new GatewayError('Mercado Pago is no longer configured.');
    if (!order.chargeId) return this.#gateway.find(order);
    return this.#gateway.read(order.chargeId).catch((error: unknown) => {
      if (error instanceof GatewayError && error.status === 404) return undefined;
      throw error;
    });
  }

  async #charges(start: number, end: number, page: number): Promise<Findings> {
    if (!this.#gateway) return { checked: 0, rows: [] };
    const { charges, isLast } = await this.#gateway.search(start, end - 1, page, PAGE);
    const paid = charges.filter(({ state }) => state === 'paid');
    const rows = (await Promise.all(paid.map((charge) => this.#unexplained(charge)))).flat();
    return { checked: rows.length, rows, next: isLast ? undefined : `gateway:${page + 1}` };
  }

  async #unexplained(charge: Charge): Promise<Discrepancy[]> {
    const [, partner, id = ''] = REFERENCE.exec(charge.reference) ?? [];
    if (partner ? partner !== this.partner : !this.seesStrays) return [];
    const order = await rowOf<OrderRecord>(this.rooms, this.partner, 'orders', id);
    // A second charge with an order's reference is as unknown as one with nobody's.
    if (order && (order.chargeId ?? charge.id) === charge.id) return [];
    return [
      { kind: 'unknown_order', orderId: order?.id, chargeId: charge.id, paid: paidIn(charge) },
    ];
  }
}
