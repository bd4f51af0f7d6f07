import { HOUR_MS, MINUTE_MS } from '../../../platform/rules/time.ts';
import { videoItem } from '../ad/placement.ts';
import type { Incubation, Speed } from './slot.ts';

export const HASTES = ['x2', 'x4', 'hourglass', 'video', 'gems'] as const;

/** A way to speed an egg up. */
export type Haste = (typeof HASTES)[number];

export interface HasteConfig {
  /** What ×2 and ×4 cost for each hour that they save. */
  readonly goldPerHour: number;
  /** What finishing at once costs for each hour that is left. */
  readonly gemsPerHour: number;
  readonly hourglassMinutes: number;
  readonly videoMinutes: number;
}

/** What a speed-up takes, and how it leaves the egg. */
export interface Quote {
  readonly asset: string;
  readonly price: number;
  readonly endAt: number;
  readonly speed: Speed;
}

/**
 * The screen and the server both price with this, and a price only falls as time passes. There is
 * no quote for an egg that is ready, or already as fast.
 */
export function quoteOf(
  { endAt, speed }: Incubation,
  by: Haste,
  now: number,
  config: HasteConfig,
): Quote | undefined {
  const left = endAt - now;
  if (left <= 0) return undefined;
  const priceOf = (savedMs: number, perHour: number): number =>
    Math.max(1, Math.ceil((savedMs * perHour) / HOUR_MS));
  const cut = (asset: string, minutes: number): Quote => ({
    asset,
    price: 1,
    endAt: Math.max(now, endAt - minutes * MINUTE_MS),
    speed,
  });
  const quicken = (faster: Speed): Quote | undefined => {
    if (faster <= speed) return undefined;
    const saved = Math.floor(left * (1 - speed / faster));
    const price = priceOf(saved, config.goldPerHour);
    return { asset: 'gold', price, endAt: endAt - saved, speed: faster };
  };
  switch (by) {
    case 'x2':
      return quicken(2);
    case 'x4':
      return quicken(4);
    case 'hourglass':
      return cut('hourglass', config.hourglassMinutes);
    case 'video':
      return cut(videoItem('hatch'), config.videoMinutes);
    case 'gems':
      return { asset: 'gems', price: priceOf(left, config.gemsPerHour), endAt: now, speed };
  }
}
