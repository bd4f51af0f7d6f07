import { ok, refuse, type Result } from '../../../platform/rules/result.ts';
import { dayNumber } from '../../../platform/rules/time.ts';
import type { Outcome, Slice, SliceContext } from '../../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../../player/rules/standing.ts';
import { balanceOf } from '../../../player/rules/wallet.ts';
import { credit } from '../goods.ts';
import { videoItem, type Placement } from './placement.ts';

export interface AdConfig {
  /** Rewards a day, over all placements. 0 switches videos off. */
  readonly dailyCap: number;
  /** No video is shorter, so a ticket that comes back sooner is refused. */
  readonly shortestMs: number;
  readonly ticketLastsMs: number;
}

export interface AdTicket {
  readonly ticket: string;
  readonly placement: Placement;
  readonly validFrom: number;
  readonly validUntil: number;
}

interface AdState {
  /** The one ticket that is out. A newer one replaces it. */
  readonly open: AdTicket | null;
  readonly day: number;
  readonly rewarded: number;
}

export interface AdSummary {
  readonly leftToday: number;
}

export type AdCommand =
  { type: 'ad.start'; placement: Placement } | { type: 'ad.finish'; ticket: string };

type Context = SliceContext<AdConfig>;

const rewardedToday = (state: AdState, now: number): number =>
  state.day === dayNumber(now) ? state.rewarded : 0;

const leftToday = (state: AdState, { config, now }: Context): number =>
  Math.max(0, config.dailyCap - rewardedToday(state, now));

function start(state: AdState, placement: Placement, context: Context): Result<Outcome<AdState>> {
  const { config, now, chance, wallet } = context;
  if (balanceOf(wallet, videoItem(placement)) > 0) {
    return refuse('video_unused', 'The reward of the last video has not been used yet.');
  }
  const open = {
    ticket: chance.hex(16),
    placement,
    validFrom: now + config.shortestMs,
    validUntil: now + config.ticketLastsMs,
  };
  return ok({ state: { ...state, open }, result: open });
}

function finish(state: AdState, ticket: string, { now }: Context): Result<Outcome<AdState>> {
  const { open } = state;
  if (open?.ticket !== ticket || now > open.validUntil) {
    return refuse('bad_ticket', 'This ticket was used, replaced, or has expired.');
  }
  if (now < open.validFrom) return refuse('video_too_short', 'No video ends this soon.');
  return ok({
    state: { open: null, day: dayNumber(now), rewarded: rewardedToday(state, now) + 1 },
    moves: credit({ [videoItem(open.placement)]: 1 }, 'ad.finish', ticket),
  });
}

/**
 * Rewarded video. No ad network vouches for a view on the web, so a page could lie: hence the
 * single-use ticket, the shortest wait and the daily cap. The reward is one item, which the feature
 * that it is for accepts in place of its price.
 */
export const adSlice: Slice<AdState, AdCommand, AdSummary, AdConfig> = {
  initial: { open: null, day: 0, rewarded: 0 },

  apply(state, command, context) {
    if (!context.standing.hasConsent) return CONSENT_REQUIRED;
    if (leftToday(state, context) === 0) {
      return refuse('video_limit', `Videos give ${context.config.dailyCap} rewards a day.`);
    }
    return command.type === 'ad.start'
      ? start(state, command.placement, context)
      : finish(state, command.ticket, context);
  },

  view: (state, context) => ({ leftToday: leftToday(state, context) }),
};
