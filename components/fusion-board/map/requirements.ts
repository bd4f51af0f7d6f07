import type { Campaign, StageCard } from '../../../party/fusion/rules/campaign/campaign.ts';
import { lockOf, type Lock } from '../../../party/fusion/rules/campaign/lock.ts';
import { starsIn, type Progress } from '../../../party/fusion/rules/campaign/progress.ts';
import type { MapWords } from './strings.ts';

export const stagesOf = ({ stages }: Campaign, world: number): StageCard[] =>
  stages.filter((stage) => stage.world === world);

/** A world's last stage, whose boss is the great one. */
export const isFinale = ({ worlds }: Campaign, stage: number): boolean =>
  worlds.some(({ lastStage }) => lastStage === stage);

/** Everything that a stage still asks for. `lockOf` names only the first, and a player plans ahead. */
export function missingFor(campaign: Campaign, progress: Progress, card: StageCard): Lock[] {
  const first = lockOf(campaign, progress, card.id);
  if (!first) return [];
  const { world, realmGate, starGate } = card;
  const inRealm = starsIn(progress, stagesOf(campaign, world));
  const inAll = starsIn(progress, campaign.stages);
  const locks: Lock[] = first.type === 'previous' ? [first] : [];
  if (inRealm < realmGate) locks.push({ type: 'realm', world, needed: realmGate, held: inRealm });
  if (inAll < starGate) locks.push({ type: 'stars', needed: starGate, held: inAll });
  return locks;
}

export const explain = (lock: Lock, { t }: MapWords): string =>
  lock.type === 'previous'
    ? t.locks.previous(lock.stage)
    : t.locks[lock.type](lock.held, lock.needed);
