import { ok, refuse, type Result } from '../../../platform/rules/result.ts';
import { credit, spend } from '../goods.ts';
import { campaignOf } from './campaign.ts';
import { chestStatus } from './lock.ts';
import type { FusionContext, FusionOutcome, FusionState } from './state.ts';

export interface DoubleCommand {
  type: 'fusion.double';
  runId: string;
  /** The gems that the player was shown, or the item that a rewarded video gives. */
  price: number | 'video';
}

export function double(
  state: FusionState,
  { runId, price }: DoubleCommand,
  { config }: FusionContext,
): Result<FusionOutcome> {
  const { lastPayout: payout } = state;
  const { doublePrice } = config.campaign.payout;
  if (payout?.runId !== runId) return refuse('no_payout', 'Only the last victory can be doubled.');
  if (payout.isDoubled) return refuse('already_claimed', 'This reward is already doubled.');
  if (price !== 'video' && price !== doublePrice) {
    return refuse('price_changed', `Doubling is ${doublePrice} gems.`);
  }
  return ok({
    state: { ...state, lastPayout: { ...payout, isDoubled: true } },
    result: payout.goods,
    moves: [
      ...spend(price === 'video' ? { 'video-double': 1 } : { gems: price }, 'fusion.double', runId),
      ...credit(payout.goods, 'fusion.double', runId),
    ],
  });
}

export function claimChest(
  state: FusionState,
  stage: number,
  { config }: FusionContext,
): Result<FusionOutcome> {
  const chest = campaignOf(config).chests.find((other) => other.stage === stage);
  if (!chest) return refuse('unknown_chest', `No chest stands after stage ${stage}.`);
  const status = chestStatus(chest, state);
  if (status === 'claimed') return refuse('already_claimed', 'This chest is already open.');
  if (status === 'locked') return refuse('chest_locked', `Win stage ${stage} first.`);
  return ok({
    state: { ...state, claimedChests: [...state.claimedChests, stage] },
    result: chest.goods,
    moves: credit(chest.goods, 'fusion.chest', String(stage)),
  });
}
