import type { Campaign, RouteChest } from './campaign.ts';
import { MAX_STARS, starsIn, starsOf, type Progress } from './progress.ts';

/** What stands between a player and a stage. */
export type Lock =
  | { readonly type: 'previous'; readonly stage: number }
  | { readonly type: 'stars'; readonly needed: number; readonly held: number }
  /** A boss counts only the stars of its own world. */
  | {
      readonly type: 'realm';
      readonly world: number;
      readonly needed: number;
      readonly held: number;
    };

/** The first thing that keeps a stage shut, if anything does. A stage once won stays open. */
export function lockOf({ stages }: Campaign, progress: Progress, stage: number): Lock | undefined {
  const card = stages[stage - 1];
  if (!card || starsOf(progress, stage) > 0) return undefined;
  if (stage > 1 && starsOf(progress, stage - 1) === 0)
    return { type: 'previous', stage: stage - 1 };

  const { world, starGate, realmGate } = card;
  const inRealm = starsIn(
    progress,
    stages.filter((other) => other.world === world),
  );
  // The realm comes first, since the stars that meet it count for the gate as well.
  if (inRealm < realmGate) return { type: 'realm', world, needed: realmGate, held: inRealm };
  const held = starsIn(progress, stages);
  return held < starGate ? { type: 'stars', needed: starGate, held } : undefined;
}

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
  return currentStage;
}

export function chestStatus(
  { stage }: RouteChest,
  { progress, claimedChests }: { progress: Progress; claimedChests: readonly number[] },
): 'locked' | 'ready' | 'claimed' {
  if (claimedChests.includes(stage)) return 'claimed';
  return starsOf(progress, stage) > 0 ? 'ready' : 'locked';
}
