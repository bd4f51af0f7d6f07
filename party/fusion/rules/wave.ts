import { detonate } from './blast.ts';
import type { Board, Cell, Slide } from './board.ts';
import { findMatches } from './match.ts';
import type { Points } from './settings.ts';
import type { ClearStep } from './step.ts';

/**
 * What clears on a board now, if anything. A move's first wave is given the swap, already made.
 * No luck is involved, so a bot may weigh a swap with it and learn nothing hidden.
 */
export function clearWave(
  board: Board,
  wave: number,
  worth: Points,
  swap?: Slide,
): ClearStep | undefined {
  const matches = findMatches(board, swap && [swap.to, swap.from]);
  if (matches.length === 0 && !swap) return undefined;

  const matched: Cell[] = [];
  let points = 0;
  for (const { cells, fusion } of matches) {
    matched.push(...cells);
    if (fusion) points += worth[fusion.piece.kind];
  }
  const { blasts, cleared } = detonate(board, matched, swap);
  if (cleared.length === 0) return undefined;

  const cracked = cleared.map(({ cell }) => cell).filter((cell) => board.ice[cell]);
  points += cleared.length * worth.piece * Math.min(wave, worth.maxMultiplier);
  points += cracked.length * worth.ice;
  return { type: 'clear', wave, matches, blasts, cleared, cracked, points };
}
