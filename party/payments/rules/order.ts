import type { Payer } from './payer.ts';

export type GatewayName = 'mercado-pago' | 'sandbox';

export const ORDER_STATUSES = [
  /** The gateway has not given a code yet. */
  'creating',
  'pending',
  /** For good: what is returned afterwards is counted in `refunded` and `isDisputed`. */
  'paid',
  'expired',
  'cancelled',
  /** The gateway refused it. */
  'failed',
  /** There is no gateway, or it gave no code in time. */
  'unavailable',
  /** The gateway shows another amount or reference, so a person must look. */
  'mismatched',
] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

/** The first two are for a paid order, and the others settle a mismatched one. */
export const RULINGS = ['reverse', 'restore', 'credit', 'dismiss'] as const;
export type Ruling = (typeof RULINGS)[number];

/** What a gateway says of an order, in our words. */
export interface Charge {
  id: string;
  /** `paid` means that money arrived, whatever became of it later. */
  state: 'waiting' | 'paid' | 'expired' | 'cancelled' | 'failed';
  reference: string;
  /** Absent if it was not one whole amount in reais. */
  centavos?: number;
  refunded: number;
  isDisputed: boolean;
  code?: string;
  expiresAt?: number;
}

export interface Order {
  playerId: string;
  /** Our name for it at the gateway. */
  reference: string;
  centavos: number;
  vira: number;
  /** How long its code lasts. */
  minutes: number;
  gateway: GatewayName | null;
  /** Idempotency keys, stored before anything is sent. */
  keys: { create: string; cancel: string };
  /** Kept only while the charge is being created. */
  payer?: Payer;
  status: OrderStatus;
  createdAt: number;
  /** When it took its present status. */
  since: number;
  /** The end of the wait for a code, and then of the code itself. */
  expiresAt: number;
  chargeId?: string;
  code?: string;
  /** In centavos. It never falls, so a stale answer cannot credit anything again. */
  refunded: number;
  isDisputed: boolean;
  /** An operator's last word. */
  ruling?: Ruling;
  /** What the gateway showed, where it was not what was ordered. */
  mismatch?: { isPaid: boolean; centavos?: number; reference: string };
}

export const isOpen = ({ status }: { status: OrderStatus }): boolean =>
  status === 'creating' || status === 'pending';

type Terms = Omit<Order, 'keys'>;

const stands = ({ status, ruling, isDisputed }: Terms): boolean =>
  status === 'paid' && ruling !== 'reverse' && (!isDisputed || ruling === 'restore');

/** The centavos of a paid order that went back, or that count as if they had. */
export function returnedOf(order: Terms): number {
  if (order.status !== 'paid') return 0;
  return stands(order) ? order.refunded : order.centavos;
}

/**
 * The $VIRA that this order is worth now. The wallet is only ever sent the change in this number,
 * which is why no repeated, late or reordered news can credit or reverse anything twice.
 */
export function worthOf(order: Terms): number {
  const { vira, centavos, refunded } = order;
  if (!stands(order)) return 0;
  // A fraction of a coin stays with the player.
  return vira - Math.floor((vira * refunded) / centavos);
}

function become<It extends Terms>(order: It, status: OrderStatus, now: number): It {
  return order.status === status ? order : { ...order, status, since: now, payer: undefined };
}

/** Ends the wait. It does not end the order: money that comes later is still credited. */
export const close = <It extends Terms>(order: It, status: OrderStatus, now: number): It =>
  isOpen(order) ? become(order, status, now) : order;

export function lapse(order: Order, now: number): Order {
  if (now < order.expiresAt) return order;
  return close(order, order.status === 'creating' ? 'unavailable' : 'expired', now);
}

/** Takes in what the gateway said. */
export function reconcile<It extends Terms>(before: It, charge: Charge, now: number): It {
  const order = { ...before, chargeId: before.chargeId ?? charge.id };
  const isOurs = charge.reference === order.reference && charge.centavos === order.centavos;
  if (!isOurs && order.status !== 'paid') {
    const { state, centavos, reference } = charge;
    const mismatch = { isPaid: state === 'paid', centavos, reference };
    return { ...become(order, 'mismatched', now), mismatch };
  }

  if (charge.state === 'paid') {
    // A charge that was credited by a ruling may be for another amount than the order.
    const isAllBack = charge.refunded > 0 && charge.refunded === charge.centavos;
    const refunded = isAllBack ? order.centavos : charge.refunded;
    return {
      ...become(order, 'paid', now),
      refunded: Math.min(order.centavos, Math.max(order.refunded, refunded)),
      isDisputed: order.isDisputed || charge.isDisputed,
    };
  }
  if (charge.state !== 'waiting') return close(order, charge.state, now);
  if (order.status !== 'creating' || !charge.code) return order;
  const expiresAt = charge.expiresAt ?? order.createdAt + order.minutes * 60_000;
  return { ...become(order, 'pending', now), code: charge.code, expiresAt };
}
