import { bombard, detonate, type Toll } from './blast.ts';
import type { Board, Cell, Slide } from './board.ts';
import { findMatches } from './match.ts';
import type { Points } from './settings.ts';
import type { ClearStep, Match } from './step.ts';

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

  const toll = detonate(board, matches, swap);
  return toll.cleared.length > 0 ? waveOf(board, wave, worth, matches, toll) : undefined;
}

/** The first wave of the cascade that the active dragon sets off. */
export const powerWave = (board: Board, cells: readonly Cell[], worth: Points): ClearStep =>
  waveOf(board, 1, worth, [], bombard(board, cells));

function waveOf(
  board: Board,
  wave: number,
  worth: Points,
  matches: readonly Match[],
  { blasts, cleared, struck }: Toll,
): ClearStep {
  const cracked = cleared.filter(({ cell }) => board.ice[cell]).map(({ cell }) => cell);
  let points = cleared.length * worth.piece * Math.min(wave, worth.maxMultiplier);
  points += cracked.length * worth.ice + struck.length * worth.blocker;
  for (const { fusion } of matches) if (fusion) points += worth[fusion.piece.kind];
  return { type: 'clear', wave, matches, blasts, cleared, struck, cracked, points };
}
