import { isOpen, type Order } from './order.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** How long a player is kept waiting for a code. */
export const CREATION_MS = 2 * MINUTE;
/** However many notices come, they cause one read in this time. */
export const NOTICE_GAP_MS = 2 * SECOND;

/** A payer has 80 days to claim fraud, and the notice of a reversal can be lost like any other. */
const AFTER_PAYMENT = [HOUR, ...[1, 3, 7, 14, 30, 45, 60, 81, 120].map((days) => days * DAY)];
const AFTER_CLOSING = [10 * SECOND, MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, DAY, 3 * DAY];
/** A gateway that stays silent is asked until then. */
const HORIZON = 180 * DAY;

/** When to ask again after an answer. Nothing, once only a notice would be a reason to. */
export function nextCheck(order: Order, now: number): number | undefined {
  const { status, since } = order;
  if (status === 'creating') return now + 2 * SECOND;
  if (status === 'pending') return now + (now - since < 5 * MINUTE ? 5 : 20) * SECOND;
  const waits = status === 'paid' ? AFTER_PAYMENT : AFTER_CLOSING;
  return waits.map((wait) => since + wait).find((at) => at > now);
}

/** When to ask again after this many failures in a row. */
export function nextRetry(order: Order, failures: number, now: number): number | undefined {
  if (now > order.since + HORIZON) return undefined;
  return now + Math.min(SECOND * 2 ** failures, isOpen(order) ? 30 * SECOND : DAY);
}
