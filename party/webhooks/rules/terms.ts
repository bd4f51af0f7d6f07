/** What an endpoint can subscribe to. */
export const EVENT_TYPES = [
  'match.ended',
  'stage.won',
  'payment.approved',
  'payment.reversed',
  'payment.restored',
  'redemption.requested',
  'season.closed',
] as const;

export type EventType = (typeof EVENT_TYPES)[number];

/** `cancelled` is a delivery whose endpoint was removed first. */
export const DELIVERY_STATUSES = ['pending', 'delivered', 'failed', 'cancelled'] as const;

/** One event is filed for every endpoint in one write, which takes 11 keys for each. */
export const MAX_ENDPOINTS = 10;
export const MAX_URL_LENGTH = 500;
export const MAX_LEADERS = 100;
export const KEPT_DAYS = 30;
