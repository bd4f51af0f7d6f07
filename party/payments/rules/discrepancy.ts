import { reconcile, worthOf, type Charge, type Order } from './order.ts';

export const DISCREPANCIES = [
  'paid_not_credited',
  'credited_not_paid',
  'amounts_differ',
  'reversed_not_debited',
  'unknown_order',
] as const;
export type DiscrepancyKind = (typeof DISCREPANCIES)[number];

type Terms = Omit<Order, 'keys'>;

/** The $VIRA that an order should have left in the ledger, by the gateway's word and any ruling. */
export function dueFor(order: Terms, charge: Charge | undefined): number {
  if (charge?.state !== 'paid') return 0;
  const blank = { ...order, status: 'paid', refunded: 0, isDisputed: false } as const;
  return worthOf(reconcile(blank, charge, order.since));
}

/** How a charge and the $VIRA that the ledger holds for its order disagree, if they do. */
export function discrepancyOf(
  order: Terms,
  charge: Charge | undefined,
  credited: number,
): DiscrepancyKind | undefined {
  if (charge?.state !== 'paid') return credited === 0 ? undefined : 'credited_not_paid';
  if (charge.centavos !== order.centavos || charge.reference !== order.reference) {
    if (!order.mismatch || !order.ruling) return 'amounts_differ';
    if (order.status !== 'paid') return credited === 0 ? undefined : 'amounts_differ';
  }
  const due = dueFor(order, charge);
  if (credited === due) return undefined;
  if (credited === 0) return 'paid_not_credited';
  return credited > due && due < order.vira ? 'reversed_not_debited' : 'amounts_differ';
}
