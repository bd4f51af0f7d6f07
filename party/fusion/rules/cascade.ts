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

type Start = Pick<Cascade, 'board' | 'streams'>;

/** Makes a legal swap, and follows it. */
export const cascade = (start: Start, { from, to }: Slide, worth: Points): Cascade =>
  follow(start, { type: 'swap', from, to }, worth);

/** Follows a swap or a first wave, wave by wave, until the board is full and at rest. */
export function follow(start: Start, first: Step, worth: Points): Cascade {
  let { board, streams } = start;
  const steps: Step[] = [];
  let wave = first.type === 'clear' ? first.wave : 0;

  let step: Step | undefined = first;
  while (step) {
    steps.push(step);
    board = applyStep(board, step);
    if (step.type === 'swap') step = clearWave(board, ++wave, worth, step);
    else if (step.type === 'fall') step = rescue(board, worth) ?? clearWave(board, ++wave, worth);
    else ({ step, streams } = fall(board, streams));
  }
  return { board, streams, steps };
}

export function rescue(board: Board, worth: Points): Step | undefined {
  const cells = landedEggs(board);
  return cells.length > 0 ? { type: 'rescue', cells, points: cells.length * worth.egg } : undefined;
}
