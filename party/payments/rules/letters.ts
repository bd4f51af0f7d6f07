import { returnedOf, worthOf, type Order, type OrderStatus } from './order.ts';

/** How an unpaid order stands. */
export interface Progress {
  type: 'pix.progress';
  orderId: string;
  status: OrderStatus;
  code?: string;
  expiresAt: number;
  isTest: boolean;
}

/** A change in what an order is worth. */
export interface Settlement {
  type: 'pix.settle';
  orderId: string;
  /** Negative for a reversal. */
  vira: number;
  /** What was paid, on the one settlement that tells of the payment. */
  centavos?: number;
  /** The centavos that went back with this change. Negative when a ruling undoes that. */
  returned: number;
  isTest: boolean;
}

/** What the player's room must be told of a change to its order, if anything. */
export function letterFor(
  orderId: string,
  before: Order,
  after: Order,
): Progress | Settlement | undefined {
  const { status, code, expiresAt, centavos } = after;
  const common = { orderId, isTest: after.gateway === 'sandbox' };
  const vira = worthOf(after) - worthOf(before);
  const returned = returnedOf(after) - returnedOf(before);
  if (status === before.status) {
    return returned === 0 ? undefined : { type: 'pix.settle', ...common, vira, returned };
  }
  return status === 'paid'
    ? { type: 'pix.settle', ...common, vira, centavos, returned }
    : { type: 'pix.progress', ...common, status, code, expiresAt };
}
