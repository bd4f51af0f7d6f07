import type { Board, Slide } from './board.ts';
import { fall, landedEggs } from './gravity.ts';
import type { Points } from './settings.ts';
import { applyStep, type Step } from './step.ts';
import type { DropStream } from './stream.ts';
import { clearWave } from './wave.ts';

export interface Cascade {
  readonly board: Board;
  readonly streams: readonly DropStream[];
  readonly steps: readonly Step[];
}

/** Makes a legal swap, and follows it wave by wave until the board is full and at rest. */
export function cascade(
  start: Pick<Cascade, 'board' | 'streams'>,
  swap: Slide,
  worth: Points,
): Cascade {
  let { board, streams } = start;
  const steps: Step[] = [];
  let wave = 0;

  let step: Step | undefined = { type: 'swap', from: swap.from, to: swap.to };
  while (step) {
    steps.push(step);
    board = applyStep(board, step);
    if (step.type === 'swap') step = clearWave(board, ++wave, worth, swap);
    else if (step.type === 'fall') step = rescue(board, worth) ?? clearWave(board, ++wave, worth);
    else ({ step, streams } = fall(board, streams));
  }
  return { board, streams, steps };
}

export function rescue(board: Board, worth: Points): Step | undefined {
  const cells = landedEggs(board);
  return cells.length > 0 ? { type: 'rescue', cells, points: cells.length * worth.egg } : undefined;
}
