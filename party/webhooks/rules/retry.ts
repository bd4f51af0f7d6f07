import type { Chance } from '../../platform/rules/chance.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../platform/rules/time.ts';
import type { Attempt, Delivery } from '../protocol.ts';

export interface KeptDelivery extends Delivery {
  /** Since it was made or last resent. */
  failures: number;
  /** A person is waiting for it, so it goes ahead of any backlog. */
  isUrgent: boolean;
}

export interface Reply {
  attempt: Attempt;
  /** What the receiver's `Retry-After` asked for. */
  waitMs?: number;
}

/** The schedule that Standard Webhooks recommends: ten tries in a little over three days. */
export const GAPS_MS = [
  5000,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_MS),
];

const KEPT_ATTEMPTS = 20;

export const isGone = ({ status }: Attempt): boolean => status === 410;

const isSuccess = ({ status }: Attempt): boolean =>
  status !== null && status >= 200 && status < 300;

export function afterTry(
  before: KeptDelivery,
  { attempt, waitMs = 0 }: Reply,
  now: number,
  chance: Chance,
): KeptDelivery {
  const attempts = [...before.attempts, attempt].slice(-KEPT_ATTEMPTS);
  const tried = { ...before, attempts, isUrgent: false, nextAttemptAt: null };
  if (isSuccess(attempt)) return { ...tried, status: 'delivered' };
  const gap = GAPS_MS[before.failures];
  if (gap === undefined || isGone(attempt) || before.event.type === 'webhook.test') {
    return { ...tried, status: 'failed' };
  }
  // The jitter keeps the deliveries of one outage from all coming back at once.
  const wait = Math.max(gap + chance.integer(0, gap / 10), Math.min(waitMs, DAY_MS));
  return { ...tried, status: 'pending', failures: before.failures + 1, nextAttemptAt: now + wait };
}

export const resent = (delivery: KeptDelivery, now: number): KeptDelivery => ({
  ...delivery,
  status: 'pending',
  failures: 0,
  isUrgent: true,
  nextAttemptAt: now,
});
