import type { FusionConfig } from '../config.ts';
import type { GoalProgress } from '../goal.ts';
import { goalsOf, type Stage } from '../stage.ts';
import type { CampaignConfig, ChestPrize } from './config.ts';
import { MAX_STARS, worldOf } from './progress.ts';

/** A campaign with more worlds than this goes through them again. */
const THEMES = ['volcano', 'glacier', 'sky'] as const;

export interface World {
  /** From 1. */
  readonly id: number;
  readonly theme: (typeof THEMES)[number];
  readonly firstStage: number;
  readonly lastStage: number;
}

/** What a player may know of a stage before they start it. */
export interface StageCard extends Pick<
  Stage,
  'id' | 'elements' | 'moves' | 'kit' | 'boss' | 'starScores'
> {
  readonly world: number;
  readonly goals: readonly GoalProgress[];
  /** In energy, for each attempt. */
  readonly cost: number;
  /** The stars that it asks for, in the whole campaign and in its own world. Mostly 0. */
  readonly starGate: number;
  readonly realmGate: number;
  /** The creatures that must have been discovered. Mostly 0. */
  readonly creatureGate: number;
}

export interface RouteChest extends ChestPrize {
  /** It stands after this stage, opens when that is won, and is known by its number. */
  readonly stage: number;
}

/** The part of the game that is the same for all of a partner's players. */
export interface Campaign {
  readonly worlds: readonly World[];
  /** In order: stage `n` is at `n - 1`. */
  readonly stages: readonly StageCard[];
  readonly chests: readonly RouteChest[];
}

const starsOver = (stages: number, percent: number): number =>
  Math.floor((stages * MAX_STARS * percent) / 100);

function cardOf(stage: Stage, { campaign, energy }: FusionConfig): StageCard {
  const { id, elements, moves, kit, boss, starScores } = stage;
  const before = id - 1;
  return {
    id,
    world: worldOf(id, campaign),
    goals: goalsOf(stage),
    elements,
    moves,
    kit,
    ...(boss && { boss }),
    starScores,
    cost: energy.stageCost,
    starGate: before % campaign.gateEvery === 0 ? starsOver(before, campaign.gatePercent) : 0,
    realmGate: boss ? starsOver(before % campaign.stagesPerWorld, campaign.bossPercent) : 0,
    creatureGate: campaign.creatureGates[id] ?? 0,
  };
}

const worldsOf = (stages: number, config: CampaignConfig): World[] =>
  Array.from({ length: worldOf(stages, config) }, (_, i) => ({
    id: i + 1,
    theme: THEMES[i % THEMES.length] ?? THEMES[0],
    firstStage: i * config.stagesPerWorld + 1,
    lastStage: Math.min(stages, (i + 1) * config.stagesPerWorld),
  }));

const chestsOf = (stages: number, { chestEvery, chests }: CampaignConfig): RouteChest[] =>
  Array.from({ length: Math.floor(stages / chestEvery) }).flatMap((_, i) => {
    const prize = chests[i % chests.length];
    return prize ? { stage: (i + 1) * chestEvery, ...prize } : [];
  });

export const campaignOf = (config: FusionConfig): Campaign => ({
  worlds: worldsOf(config.stages.length, config.campaign),
  stages: config.stages.map((stage) => cardOf(stage, config)),
  chests: chestsOf(config.stages.length, config.campaign),
});
