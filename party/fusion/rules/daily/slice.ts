import { ok, refuse } from '../../../platform/rules/result.ts';
import { dayNumber } from '../../../platform/rules/time.ts';
import type { Slice } from '../../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../../player/rules/standing.ts';
import type { DailyCommand, DailyConfig } from '../../schemas/daily.ts';
import { credit, type Goods } from '../goods.ts';
import { calendarAt, type DailyReward } from './calendar.ts';

interface DailyState {
  dailyReward: DailyReward;
}

export interface DailySummary extends DailyState {
  /** What each day of the calendar gives. The last is the grand prize. */
  days: readonly Goods[];
}

/** One gift for each UTC day, better along a streak. */
export const dailySlice: Slice<DailyState, DailyCommand, DailySummary, DailyConfig> = {
  initial: { dailyReward: { lastClaimDay: null, streak: 0 } },

  apply({ dailyReward }, { type }, { now, config, standing }) {
    if (!standing.hasConsent) return CONSENT_REQUIRED;
    const { day, isClaimed, streak: before } = calendarAt(dailyReward, now);
    if (isClaimed) return refuse('already_claimed', 'The next reward comes at 00:00 UTC.');
    const [lastClaimDay, streak, goods] = [dayNumber(now), before + 1, config.days[day - 1] ?? {}];
    return ok({
      state: { dailyReward: { lastClaimDay, streak } },
      moves: credit(goods, type, String(lastClaimDay)),
      result: { day, streak, goods },
    });
  },

  view: (state, { config }) => ({ ...state, days: config.days }),
};
