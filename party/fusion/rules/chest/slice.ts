import { ok, refuse } from '../../../platform/rules/result.ts';
import { MINUTE_MS } from '../../../platform/rules/time.ts';
import type { Slice } from '../../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../../player/rules/standing.ts';
import type { ChestCommand, ChestConfig, TimedTier } from '../../schemas/chest.ts';
import { credit } from '../goods.ts';
import { isReady, type TimedChest } from './timer.ts';

const TIERS: readonly TimedTier[] = ['wood', 'silver', 'gold'];

interface ChestState {
  /** The player's first entry. */
  startedAt: number | null;
  openedAt: Partial<Record<TimedTier, number>>;
}

export type ChestSummary = readonly TimedChest[];

function readyAt(state: ChestState, tier: TimedTier, config: ChestConfig): number | null {
  const { minutes, firstMinutes } = config[tier];
  const openedAt = state.openedAt[tier];
  if (openedAt !== undefined) return openedAt + minutes * MINUTE_MS;
  return state.startedAt === null ? null : state.startedAt + firstMinutes * MINUTE_MS;
}

/** Free chests that refill on the server's clock. Their contents are fixed, and never pile up. */
export const chestSlice: Slice<ChestState, ChestCommand, ChestSummary, ChestConfig> = {
  initial: { startedAt: null, openedAt: {} },

  apply(state, { tier }, { now, config, standing }) {
    if (!standing.hasConsent) return CONSENT_REQUIRED;
    if (!isReady({ readyAt: readyAt(state, tier, config) }, now)) {
      return refuse('chest_not_ready', `The ${tier} chest is still filling.`);
    }
    const { contents } = config[tier];
    return ok({
      state: { ...state, openedAt: { ...state.openedAt, [tier]: now } },
      moves: credit(contents, 'timed-chest', tier),
      result: { contents },
      events: [{ type: 'chest.opened' }],
    });
  },

  hear: (state, { type }, { now }) =>
    type === 'home.entered' && state.startedAt === null
      ? { state: { ...state, startedAt: now } }
      : undefined,

  view: (state, { config }) =>
    TIERS.map((tier) => ({
      tier,
      contents: config[tier].contents,
      readyAt: readyAt(state, tier, config),
    })),
};
