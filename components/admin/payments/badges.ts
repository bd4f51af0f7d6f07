import { html, nothing } from 'lit';
import type { OrderRecord } from '../../../party/payments/protocol.ts';
import { badge, type Tone } from '../kit/index.ts';
import type { Strings } from './strings.ts';

const TONES: Partial<Record<OrderRecord['status'], Tone>> = {
  paid: 'good',
  pending: 'info',
  creating: 'info',
  mismatched: 'bad',
};

/** An order's status, with what became of it afterwards. */
export function orderBadges(order: OrderRecord, t: Strings): unknown {
  const { status, refunded, isDisputed, ruling, gateway } = order;
  return html`${badge(t.statuses[status], ruling === 'dismiss' ? 'plain' : TONES[status])}
  ${refunded > 0 ? badge(t.refunded, 'warn') : nothing}
  ${isDisputed ? badge(t.disputed, 'bad') : nothing}
  ${ruling === 'reverse' ? badge(t.reversed, 'warn') : nothing}
  ${gateway === 'sandbox' ? badge(t.test) : nothing}`;
}

/** Enough of an id to tell it from its neighbours, and to search by. */
export const shortId = (id: string): string => id.slice(0, 8);
