import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Order, OrderStatus, Ruling } from './order.ts';

/** The rulings that would change an order as it stands. */
export function rulingsFor(order: Pick<Order, 'status' | 'ruling' | 'isDisputed'>): Ruling[] {
  const { status, ruling, isDisputed } = order;
  if (status === 'mismatched') return ruling ? ['credit'] : ['credit', 'dismiss'];
  if (status !== 'paid') return [];
  if (ruling === 'reverse') return ['restore'];
  return isDisputed && ruling !== 'restore' ? ['restore', 'reverse'] : ['reverse'];
}

const NEEDS: Record<Ruling, OrderStatus> = {
  reverse: 'paid',
  restore: 'paid',
  credit: 'mismatched',
  dismiss: 'mismatched',
};

export function rule(order: Order, ruling: Ruling, now: number): Result<Order> {
  if (order.ruling === ruling) return ok(order);
  if (order.status !== NEEDS[ruling]) {
    return NEEDS[ruling] === 'paid'
      ? refuse('not_paid', 'This order was never paid.')
      : refuse('not_mismatched', 'This order agrees with the gateway.');
  }
  const paid = ruling === 'credit' && ({ status: 'paid', since: now } as const);
  return ok({ ...order, ruling, ...paid });
}
