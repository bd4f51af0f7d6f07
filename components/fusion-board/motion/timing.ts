import { columnOf, rowOf, type Board, type Cell } from '../../../party/fusion/rules/board.ts';
import type { Blast, ClearStep, Effect } from '../../../party/fusion/rules/step.ts';

/** Seconds, as GSAP counts. */
export const SWAP = 0.16;
export const POP = 0.12;
export const RUSH = 0.2;
/** A blast's front crosses one cell in this time. */
export const SWEEP = 0.035;
export const BOLT = 0.14;

/** How long each effect gathers itself before it fires. */
const WIND_UP: Record<Effect, number> = {
  row: 0.08,
  column: 0.08,
  area: 0.14,
  element: 0.28,
  cross: 0.45,
  'wide-cross': 0.5,
  'wide-area': 0.55,
  'hatchling-storm': 0.55,
  'drake-storm': 0.55,
  board: 0.8,
};

export const isStorm = ({ effect }: Blast): boolean => effect.endsWith('storm');

const SINGLE_EFFECTS = ['row', 'column', 'area', 'element'] as const;

export type Combination = Exclude<Effect, (typeof SINGLE_EFFECTS)[number]>;

export const isCombination = (effect: Effect): effect is Combination =>
  !SINGLE_EFFECTS.some((single) => single === effect);

export const distance = (board: Board, a: Cell, b: Cell): number =>
  Math.hypot(rowOf(board, a) - rowOf(board, b), columnOf(board, a) - columnOf(board, b));

/** How long after a blast fires it reaches a cell. */
export function travel(board: Board, blast: Blast, cell: Cell): number {
  const hunts = blast.effect === 'element' || isStorm(blast);
  return distance(board, blast.cell, cell) * SWEEP + (hunts ? BOLT : 0);
}

export interface TimedBlast {
  blast: Blast;
  /** When it is set off, and when it fires. */
  wakes: number;
  fires: number;
}

export interface WaveTiming {
  blasts: TimedBlast[];
  /** When each cell is cleared. */
  hits: Map<Cell, number>;
}

/** Orders a wave in time, so that a piece goes when the blast that clears it gets there. */
export function timeWave(board: Board, step: ClearStep): WaveTiming {
  const hits = new Map(step.matches.flatMap(({ cells }) => cells.map((cell) => [cell, 0])));
  // A storm's gems are seen to turn into dragons before they fire.
  const pause = step.blasts.some(isStorm) ? 0.3 : 0;
  const blasts = step.blasts.map((blast) => {
    const wakes = hits.get(blast.cell) ?? 0;
    const fires = wakes + WIND_UP[blast.effect] + (blast.depth === 1 ? pause : 0);
    for (const cell of blast.cells) {
      const reached = fires + travel(board, blast, cell);
      hits.set(cell, Math.min(reached, hits.get(cell) ?? reached));
    }
    return { blast, wakes, fires };
  });
  for (const { blast, fires } of blasts) hits.set(blast.cell, fires);
  return { blasts, hits };
}

/** From 250 ms for one row to 400 ms for a whole column. */
export const fallTime = (rows: number): number => Math.min(0.4, 0.25 + (rows - 1) * 0.03);
