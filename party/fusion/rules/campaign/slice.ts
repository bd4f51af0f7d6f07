import { ok } from '../../../platform/rules/result.ts';
import type { Slice } from '../../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../../player/rules/standing.ts';
import type { FusionConfig } from '../config.ts';
import { settle, start, type Settlement, type StartCommand } from './attempt.ts';
import { claimChest, double, type DoubleCommand } from './claims.ts';
import { detour } from './detour.ts';
import { progressOf } from './progress.ts';
import type { FusionState, FusionSummary } from './state.ts';

export type { FusionSummary, LiveRun } from './state.ts';

export type CampaignCommand =
  StartCommand | { type: 'fusion.claim-chest'; stage: number } | DoubleCommand;

/** A player's way through the campaign: one live run at most, their stars, and what those paid. */
export const fusionSlice: Slice<
  FusionState,
  CampaignCommand | Settlement,
  FusionSummary,
  FusionConfig
> = {
  initial: {
    liveRun: null,
    progress: { currentWorld: 1, currentStage: 1, starsByStage: {} },
    bestScores: {},
    claimedChests: [],
    lastPayout: null,
  },

  apply(state, action, context) {
    if (action.type === 'fusion.settle') return ok(settle(state, action, context));
    if (!context.standing.hasConsent) return CONSENT_REQUIRED;
    switch (action.type) {
      case 'fusion.start':
        return start(state, action, context);
      case 'fusion.claim-chest':
        return claimChest(state, action.stage, context);
      case 'fusion.double':
        return double(state, action, context);
    }
  },

  hear: detour,

  standing: ({ liveRun, progress }) => ({
    ...(liveRun && { liveRun }),
    stagesWon: Object.keys(progress.starsByStage).length,
  }),

  erase: ({ liveRun }) =>
    ok({
      state: fusionSlice.initial,
      mail: liveRun ? [{ party: 'run', room: liveRun.runId, call: { type: 'run.abandon' } }] : [],
    }),

  view: (state, { config: { stages, campaign }, standing: { creatures } }) => ({
    ...state,
    // The partner may have added or removed stages since the last victory.
    progress: { ...progressOf(state.progress.starsByStage, stages.length, campaign), creatures },
    doublePrice: campaign.payout.doublePrice,
  }),
};
