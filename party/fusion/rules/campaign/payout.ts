import { sumOf, type Goods } from '../goods.ts';
import type { Stars } from '../view.ts';
import type { PayoutConfig } from './config.ts';
import { MAX_STARS } from './progress.ts';

export interface Victory {
  readonly stars: Stars;
  readonly score: number;
}

export interface PayoutLine {
  readonly reason: 'goal' | 'score' | 'stars' | 'first-win' | 'boss' | 'three-stars';
  readonly goods: Goods;
}

/** What a victory paid, line by line. */
export interface Payout {
  readonly runId: string;
  readonly stage: number;
  readonly lines: readonly PayoutLine[];
  /** The sum of the lines. Doubling pays it a second time. */
  readonly goods: Goods;
  readonly isReplay: boolean;
  readonly isDoubled: boolean;
}

export interface Win extends Victory {
  readonly runId: string;
  readonly stage: number;
  readonly isBoss: boolean;
  /** The most that the stage had earned until now. */
  readonly starsBefore: number;
}

export function payoutOf(win: Win, config: PayoutConfig): Payout {
  const { runId, stage, stars, score, isBoss, starsBefore } = win;
  const isReplay = starsBefore > 0;
  const percent = isReplay ? config.replayPercent : 100;
  const gold = (amount: number): Goods => ({ gold: Math.floor((amount * percent) / 100) });
  const due: PayoutLine[] = [
    { reason: 'goal', goods: gold(config.goal + config.goalPerStage * (stage - 1)) },
    { reason: 'score', goods: gold(Math.min(config.maxScoreGold, score / config.pointsPerGold)) },
    { reason: 'stars', goods: gold(config.star * stars) },
  ];
  if (!isReplay && isBoss) due.push({ reason: 'boss', goods: config.firstBossWin });
  if (!isReplay && !isBoss) due.push({ reason: 'first-win', goods: config.firstWin });
  if (stars === MAX_STARS && starsBefore < MAX_STARS) {
    due.push({ reason: 'three-stars', goods: config.firstThreeStars });
  }
  const lines = due.filter(({ goods }) => Object.values(goods).some(Boolean));
  const goods = sumOf(lines.map((line) => line.goods));
  return { runId, stage, lines, goods, isReplay, isDoubled: false };
}
