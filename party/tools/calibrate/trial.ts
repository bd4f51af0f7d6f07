import { greedyBot } from '../../fusion/rules/bots/greedy.ts';
import { lookaheadBot } from '../../fusion/rules/bots/lookahead.ts';
import { playOut } from '../../fusion/rules/bots/play-out.ts';
import { randomBot } from '../../fusion/rules/bots/random.ts';
import { startRun } from '../../fusion/rules/run.ts';
import { DEFAULT_SETTINGS } from '../../fusion/rules/settings.ts';
import type { Stage } from '../../fusion/rules/stage.ts';
import { seededChance } from '../../platform/chance.ts';

const BOTS = { random: randomBot, greedy: greedyBot, lookahead: lookaheadBot };

export type BotName = keyof typeof BOTS;

/** The most runs that one stage can have without reaching into the next one's seeds. */
export const MAX_RUNS = 10_000;

/** Each purpose has seeds of its own, so the curve is never checked on those that shaped it. */
const FIRST_SEED = { tuning: 10_000_000, quick: 20_000_000, full: 30_000_000 };

/** One bot's runs of one stage, with no boosters. */
export interface Trial {
  readonly stage: Stage;
  readonly bot: BotName;
  readonly seeds: keyof typeof FIRST_SEED;
  readonly runs: number;
}

export interface Victory {
  readonly swaps: number;
  /** Spare moves included. */
  readonly score: number;
  readonly stars: number;
}

export const seedsOf = ({ stage, seeds, runs }: Omit<Trial, 'bot'>): number[] =>
  Array.from({ length: runs }, (_, run) => FIRST_SEED[seeds] + stage.id * MAX_RUNS + run);

export function victoriesOf(trial: Trial): Victory[] {
  return seedsOf(trial).flatMap((seed) => {
    const chance = seededChance(seed);
    const start = startRun({
      stage: trial.stage,
      settings: DEFAULT_SETTINGS,
      seed: chance.hex(16),
    });
    const { status, turn, score } = playOut(start, BOTS[trial.bot], chance);
    return status.type === 'won' ? [{ swaps: turn, score, stars: status.stars }] : [];
  });
}
