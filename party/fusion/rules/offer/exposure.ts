import { dayNumber, MINUTE_MS, nextMidnight } from '../../../platform/rules/time.ts';
import type { OfferConfig } from '../../schemas/offer.ts';

type Caps = OfferConfig['exposure'];

/** How much a player has been shown without asking. */
export interface Exposure {
  readonly day: number;
  readonly impressions: number;
  readonly quietUntil: number;
}

export const UNEXPOSED: Exposure = { day: 0, impressions: 0, quietUntil: 0 };

const shownToday = ({ day, impressions }: Exposure, now: number): number =>
  day === dayNumber(now) ? impressions : 0;

/** The first instant at which an offer may appear unasked. */
export const nextShowing = (exposure: Exposure, { perDay }: Caps, now: number): number =>
  Math.max(exposure.quietUntil, shownToday(exposure, now) < perDay ? 0 : nextMidnight(now));

export const afterImpression = (exposure: Exposure, caps: Caps, now: number): Exposure => ({
  day: dayNumber(now),
  impressions: shownToday(exposure, now) + 1,
  quietUntil: now + caps.gapMinutes * MINUTE_MS,
});

export const afterRefusal = (exposure: Exposure, caps: Caps, now: number): Exposure => ({
  ...exposure,
  quietUntil: Math.max(exposure.quietUntil, now + caps.refusalMinutes * MINUTE_MS),
});
