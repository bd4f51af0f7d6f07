import { areMet } from '../goal.ts';
import { isDragon } from '../piece.ts';
import { DEFAULT_SETTINGS, type Points } from '../settings.ts';
import { legalSwaps } from '../swap.ts';
import { bestOf, type Bot } from './bot.ts';
import { foresee, type Foresight } from './foresight.ts';
import { swapWorth } from './worth.ts';

/** How many of the best swaps are followed into the next move. */
const BREADTH = 3;

/** Unknown drops may spoil a plan, so the next move counts for less than this one. */
const PLAN_WEIGHT = 0.7;

/** The best next swap, and the dragons that are kept for later. */
function promise(after: Foresight, points: Points): number {
  const next = legalSwaps(after.board).map((swap) => swapWorth(after, swap, points));
  const dragons = after.board.pieces.filter(isDragon);
  return dragons.reduce((sum, { kind }) => sum + points[kind], Math.max(0, ...next));
}

/** Follows each swap's visible cascade, and weighs what the best ones leave for the next move. */
export const lookaheadBot: Bot = (view, chance, { points } = DEFAULT_SETTINGS) => {
  const futures = legalSwaps(view.board).map((swap) => foresee(view, swap, points));
  const wins = futures.filter(({ goals }) => areMet(goals));
  if (wins.length > 0) return bestOf(wins, chance);
  if (view.movesLeft === 1) return bestOf(futures, chance);

  const plans = futures
    .sort((a, b) => b.worth - a.worth)
    .slice(0, BREADTH)
    .map((after) => ({
      swap: after.swap,
      worth: after.worth + PLAN_WEIGHT * promise(after, points),
    }));
  return bestOf(plans, chance);
};
