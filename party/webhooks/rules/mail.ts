import { roomOfLane } from '../../platform/rules/lanes.ts';
import type { Mail } from '../../player/rules/slice.ts';
import type { WebhookEvent } from '../events.ts';

type Untimed<Event> = Event extends WebhookEvent ? Omit<Event, 'timestamp'> : never;

export type News = Untimed<WebhookEvent>;

export interface Player {
  id: string;
  subject: string | null;
}

/** Lane 0 is the one that staff change endpoints in. */
export const webhooksRoom = (partner: string, lane = 0): string =>
  roomOfLane(`${partner}.webhooks`, lane);

/** The subject is filled in as each request leaves, so no letter and no log ever holds one. */
export const unnamed = (id: string): Player => ({ id, subject: null });

export const stamped = ({ type, data }: News, at: number): WebhookEvent =>
  ({ type, timestamp: new Date(at).toISOString(), data }) as WebhookEvent;

export function webhookMail(partner: string, at: number, news: News, lane = 0): Mail {
  const call = { type: 'webhooks.publish', event: stamped(news, at) };
  return { party: 'webhooks', room: webhooksRoom(partner, lane), call };
}
