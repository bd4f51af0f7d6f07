import { seededChance } from '../../../platform/chance.ts';
import { startRun } from '../run.ts';
import { DEFAULT_SETTINGS } from '../settings.ts';
import type { Stage } from '../stage.ts';
import { playOut, type Bot } from './bots.ts';

export interface Difficulty {
  /** The share of runs won with no boosters, from 0 to 1. */
  winRate: number;
  /** The shares of those victories that earned at least two stars, and three. */
  twoStars: number;
  threeStars: number;
  /** The average length of a run, in swaps. */
  swaps: number;
}

export function measureStage(stage: Stage, bot: Bot, runs: number): Difficulty {
  const chance = seededChance(stage.id);
  const ends = Array.from({ length: runs }, () =>
    playOut(startRun({ stage, settings: DEFAULT_SETTINGS, seed: chance.hex(16) }), bot, chance),
  );
  const earned = (stars: number): number =>
    ends.filter(({ status }) => status.type === 'won' && status.stars >= stars).length;
  return {
    winRate: earned(1) / runs,
    twoStars: earned(2) / Math.max(1, earned(1)),
    threeStars: earned(3) / Math.max(1, earned(1)),
    swaps: ends.reduce((sum, { turn }) => sum + turn, 0) / runs,
  };
}
