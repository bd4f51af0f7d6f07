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
  ruling?: 'reverse' | 'restore';
}

export const isOpen = ({ status }: { status: OrderStatus }): boolean =>
  status === 'creating' || status === 'pending';

/**
 * The $VIRA that this order is worth now. The wallet is only ever sent the change in this number,
 * which is why no repeated, late or reordered news can credit or reverse anything twice.
 */
export function worthOf(order: Order): number {
  const { status, ruling, isDisputed, vira, centavos, refunded } = order;
  if (status !== 'paid' || ruling === 'reverse' || (isDisputed && ruling !== 'restore')) return 0;
  // A fraction of a coin stays with the player.
  return vira - Math.floor((vira * refunded) / centavos);
}

function become(order: Order, status: OrderStatus, now: number): Order {
  return order.status === status ? order : { ...order, status, since: now, payer: undefined };
}

/** Ends the wait. It does not end the order: money that comes later is still credited. */
export const close = (order: Order, status: OrderStatus, now: number): Order =>
  isOpen(order) ? become(order, status, now) : order;

export function lapse(order: Order, now: number): Order {
  if (now < order.expiresAt) return order;
  return close(order, order.status === 'creating' ? 'unavailable' : 'expired', now);
}

/** Takes in what the gateway said. */
export function reconcile(before: Order, charge: Charge, now: number): Order {
  const order = { ...before, chargeId: before.chargeId ?? charge.id };
  const isOurs = charge.reference === order.reference && charge.centavos === order.centavos;
  if (!isOurs && order.status !== 'paid') return become(order, 'mismatched', now);

  if (charge.state === 'paid') {
    return {
      ...become(order, 'paid', now),
      refunded: Math.min(order.centavos, Math.max(order.refunded, charge.refunded)),
      isDisputed: order.isDisputed || charge.isDisputed,
    };
  }
  if (charge.state !== 'waiting') return close(order, charge.state, now);
  if (order.status !== 'creating' || !charge.code) return order;
  const expiresAt = charge.expiresAt ?? order.createdAt + order.minutes * 60_000;
  return { ...become(order, 'pending', now), code: charge.code, expiresAt };
}
