import type { Slide } from './board.ts';
import { swapWorth, type Position } from './bots/worth.ts';
import type { Points } from './settings.ts';
import { pick } from './stream.ts';
import { legalSwaps } from './swap.ts';

/** Dica: the swap that is worth most right now. A position holds no drop, so it gives none away. */
export function bestSwap(position: Position, points: Points): Slide {
  const swaps = legalSwaps(position.board);
  const worths = swaps.map((swap) => swapWorth(position, swap, points));
  return pick(swaps, worths.indexOf(Math.max(...worths)));
}
