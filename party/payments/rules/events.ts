import type { Pack } from './purchases.ts';
import type { Progress, Settlement } from './letters.ts';

const FAILURES = ['failed', 'unavailable', 'mismatched'] as const;

/** What a player's other slices hear of an order. */
export type PaymentEvent =
  | ({ type: 'payment.ordered'; orderId: string } & Omit<Pack, 'id'>)
  | { type: 'payment.failed'; orderId: string; status: (typeof FAILURES)[number] }
  | {
      type: 'payment.approved' | 'payment.reversed' | 'payment.restored';
      orderId: string;
      /** Both are positive: the part that was paid, taken back or given again. */
      centavos: number;
      vira: number;
      isTest: boolean;
    };

export function failureIn({ orderId, status }: Progress): PaymentEvent[] {
  const failure = FAILURES.find((it) => it === status);
  return failure ? [{ type: 'payment.failed', orderId, status: failure }] : [];
}

/** A payment that is first seen already refunded is both approved and reversed. */
export function movementsIn(letter: Settlement): PaymentEvent[] {
  const { orderId, isTest, centavos, vira, returned } = letter;
  const events: PaymentEvent[] = [];
  if (centavos !== undefined) {
    events.push({ type: 'payment.approved', orderId, centavos, vira, isTest });
  }
  if (returned !== 0) {
    const type = returned > 0 ? 'payment.reversed' : 'payment.restored';
    const moved = centavos === undefined ? Math.abs(vira) : 0;
    events.push({ type, orderId, centavos: Math.abs(returned), vira: moved, isTest });
  }
  return events;
}
