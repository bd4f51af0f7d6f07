import { ok } from '../../../platform/rules/result.ts';
import type { Slice } from '../../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../../player/rules/standing.ts';
import type { HomeCommand } from '../../schemas/home.ts';

export interface HomeSummary {
  lastEntryAt: number | null;
  lastSelectedTab: string;
  /** These two are for diagnosis. */
  lastBootAt: number | null;
  bootVersion: string | null;
}

/** When the player was last in, and where. Other slices hear of each entry as `home.entered`. */
export const homeSlice: Slice<HomeSummary, HomeCommand, HomeSummary, unknown> = {
  initial: { lastEntryAt: null, lastSelectedTab: 'home', lastBootAt: null, bootVersion: null },

  apply(state, { tab, bootVersion }, { now, standing }) {
    if (!standing.hasConsent) return CONSENT_REQUIRED;
    return ok({
      state: {
        ...state,
        lastSelectedTab: tab,
        ...(tab === 'home' && { lastEntryAt: now }),
        ...(bootVersion && { lastBootAt: now, bootVersion }),
      },
      events: [{ type: 'home.entered' }],
    });
  },

  view: (state) => state,
};
