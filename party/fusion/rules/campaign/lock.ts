import type { Campaign, RouteChest } from './campaign.ts';
import { MAX_STARS, starsIn, starsOf, type Progress } from './progress.ts';

/** What stands between a player and a stage. */
export type Lock =
  | { readonly type: 'previous'; readonly stage: number }
  | { readonly type: 'stars' | 'creatures'; readonly needed: number; readonly held: number }
  /** A boss counts only the stars of its own world. */
  | {
      readonly type: 'realm';
      readonly world: number;
      readonly needed: number;
      readonly held: number;
    };

/** Everything that keeps a stage shut. A stage once won stays open. */
export function locksOf({ stages }: Campaign, progress: Progress, stage: number): Lock[] {
  const card = stages[stage - 1];
  if (!card || starsOf(progress, stage) > 0) return [];
  const { world, starGate, realmGate, creatureGate } = card;
  const realm = stages.filter((other) => other.world === world);
  const quotas = [
    // The realm comes first, since the stars that meet it count for the gate as well.
    { type: 'realm', world, needed: realmGate, held: starsIn(progress, realm) },
    { type: 'stars', needed: starGate, held: starsIn(progress, stages) },
    { type: 'creatures', needed: creatureGate, held: progress.creatures ?? 0 },
  ] as const;
  const unmet = quotas.filter(({ needed, held }) => held < needed);
  const isNext = stage === 1 || starsOf(progress, stage - 1) > 0;
  return isNext ? unmet : [{ type: 'previous', stage: stage - 1 }, ...unmet];
}

/** The first of them, if there is any. */
export const lockOf = (campaign: Campaign, progress: Progress, stage: number): Lock | undefined =>
  locksOf(campaign, progress, stage)[0];

/** The next stage to win or, if that is shut or there is none, the likeliest place to gain a star. */
export function recommendedStage(campaign: Campaign, progress: Progress): number {
  const { currentStage } = progress;
  const lock = lockOf(campaign, progress, currentStage);
  if (!lock && starsOf(progress, currentStage) === 0) return currentStage;
  const counted = campaign.stages.filter(
    ({ world }) => lock?.type !== 'realm' || world === lock.world,
  );
  for (let stars = 1; stars < MAX_STARS; stars++) {
    const weakest = counted.find(({ id }) => starsOf(progress, id) === stars);
    if (weakest) return weakest.id;
  }
  // With no star left to gain, a replay still finds the eggs that a creature gate asks for.
  return lock ? currentStage - 1 : currentStage;
}

export function chestStatus(
  { stage }: RouteChest,
  { progress, claimedChests }: { progress: Progress; claimedChests: readonly number[] },
): 'locked' | 'ready' | 'claimed' {
  if (claimedChests.includes(stage)) return 'claimed';
  return starsOf(progress, stage) > 0 ? 'ready' : 'locked';
}
