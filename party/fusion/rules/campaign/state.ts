import type { Outcome, SliceContext } from '../../../player/rules/slice.ts';
import type { FusionConfig } from '../config.ts';
import type { Contest } from '../contest.ts';
import type { Payout } from './payout.ts';
import type { Progress } from './progress.ts';

export interface LiveRun {
  /** The id of its room. */
  readonly runId: string;
  /** It means nothing in a challenge. */
  readonly stage: number;
  readonly challenge?: Pick<Contest, 'kind' | 'bracketId'>;
}

export interface FusionState {
  /** The run that this player is in, so that a reload or another device returns to it. */
  readonly liveRun: LiveRun | null;
  /** What the live stage took and what it pays, as they stood when it began. */
  readonly terms?: { energy: number; payout: FusionConfig['campaign']['payout'] };
  readonly progress: Progress;
  /** By stage: the highest score of its victories. */
  readonly bestScores: Readonly<Record<number, number>>;
  /** The route's chests that were opened, each by the stage that it stands after. */
  readonly claimedChests: readonly number[];
  /** The latest victory's. Only that one can be doubled. */
  readonly lastPayout: Payout | null;
}

export interface FusionSummary extends FusionState {
  /** In gems. */
  readonly doublePrice: number;
}

export type FusionContext = SliceContext<FusionConfig>;
export type FusionOutcome = Outcome<FusionState>;
