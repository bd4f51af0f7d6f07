import type { Progress, Settlement } from '../../../payments/rules/letters.ts';
import type { PixCommand } from '../../../payments/rules/slice.ts';
import { MINUTE_MS } from '../../../platform/rules/time.ts';
import { isOn, type Hold, type Offer } from './offer.ts';

/** The time to come back from the bank's app and confirm. */
export const GRACE_MS = 15 * MINUTE_MS;

export type PixAction = PixCommand | Progress | Settlement;

function nextHold({ hold, endsAt }: Offer, action: PixAction, now: number): Hold | undefined {
  const past = (instant: number): number => Math.max(hold?.until ?? 0, instant + GRACE_MS);
  // Only an order begun within the countdown holds, or one order after another would hold for ever.
  if (action.type === 'pix.order') return now < endsAt ? { orderId: null, until: past(now) } : hold;
  if (!hold || !('orderId' in action)) return hold;
  const { orderId } = action;
  if ((hold.orderId ?? orderId) !== orderId) return hold;
  switch (action.type) {
    case 'pix.progress':
      return action.status === 'pending' ? { orderId, until: past(action.expiresAt) } : hold;
    case 'pix.settle':
      return action.centavos === undefined ? hold : { ...hold, until: past(now) };
    case 'pix.cancel':
      return undefined;
    default:
      return hold;
  }
}

/** Keeps an offer open for the life of a Pix order, and a little longer. It revives none. */
export function follow(offer: Offer, action: PixAction, now: number): Offer {
  const hold = isOn(offer, now) ? nextHold(offer, action, now) : offer.hold;
  return hold === offer.hold ? offer : { ...offer, hold };
}
