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

  const take = (step: Step): void => {
    steps.push(step);
    board = applyStep(board, step);
  };
  const refill = (): void => {
    const fallen = fall(board, streams);
    streams = fallen.streams;
    take(fallen.step);
  };

  take({ type: 'swap', from: swap.from, to: swap.to });
  let clear = clearWave(board, 1, worth, swap);
  while (clear) {
    take(clear);
    refill();
    for (let cells = landedEggs(board); cells.length > 0; cells = landedEggs(board)) {
      take({ type: 'rescue', cells, points: cells.length * worth.egg });
      refill();
    }
    clear = clearWave(board, clear.wave + 1, worth);
  }
  return { board, streams, steps };
}
