import type { Stars } from '../view.ts';
import type { CampaignConfig } from './config.ts';

export const MAX_STARS = 3;

export interface Progress {
  readonly currentWorld: number;
  /** The first stage that is not won, or the last if all are. */
  readonly currentStage: number;
  /** The most that each stage has earned. One that was never won is left out. */
  readonly starsByStage: Readonly<Record<number, Stars>>;
  /** How many have been discovered. The collection keeps this, so it is not stored here. */
  readonly creatures?: number;
}

export const worldOf = (stage: number, { stagesPerWorld }: CampaignConfig): number =>
  Math.ceil(stage / stagesPerWorld);

export const starsOf = ({ starsByStage }: Progress, stage: number): Stars | 0 =>
  starsByStage[stage] ?? 0;

/** The stars that a player holds in some stages, such as all of a campaign's. */
export const starsIn = (progress: Progress, stages: readonly { id: number }[]): number =>
  stages.reduce((sum, { id }) => sum + starsOf(progress, id), 0);

/** Where these stars put a player, in a campaign of `length` stages. */
export function progressOf(
  starsByStage: Progress['starsByStage'],
  length: number,
  config: CampaignConfig,
): Progress {
  let currentStage = 1;
  while (currentStage < length && starsByStage[currentStage]) currentStage++;
  return { currentWorld: worldOf(currentStage, config), currentStage, starsByStage };
}
