import type { Campaign, StageCard } from '../../../party/fusion/rules/campaign/campaign.ts';
import { locksOf, type Lock } from '../../../party/fusion/rules/campaign/lock.ts';
import type { Progress } from '../../../party/fusion/rules/campaign/progress.ts';
import type { MapWords } from './strings.ts';

export const stagesOf = ({ stages }: Campaign, world: number): StageCard[] =>
  stages.filter((stage) => stage.world === world);

/** A world's last stage, whose boss is the great one. */
export const isFinale = ({ worlds }: Campaign, stage: number): boolean =>
  worlds.some(({ lastStage }) => lastStage === stage);

/** Everything that a stage still asks for. A player plans ahead. */
export const missingFor = (campaign: Campaign, progress: Progress, { id }: StageCard): Lock[] =>
  locksOf(campaign, progress, id);

export const explain = (lock: Lock, { t }: MapWords): string =>
  lock.type === 'previous'
    ? t.locks.previous(lock.stage)
    : t.locks[lock.type](lock.held, lock.needed, lock.needed - lock.held);
