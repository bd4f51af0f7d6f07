import { columnOf, MAX_SIDE, withPieces, type Board, type Slide } from '../board.ts';
import { rescue } from '../cascade.ts';
import { advanceGoals } from '../goal.ts';
import { fall } from '../gravity.ts';
import { gem, type Element } from '../piece.ts';
import type { Points } from '../settings.ts';
import { applyStep, pointsOf, type Step } from '../step.ts';
import type { DropStream } from '../stream.ts';
import type { RunView } from '../view.ts';
import { clearWave } from '../wave.ts';
import { swapped, waveWorth, type Position } from './worth.ts';

/** Gravity needs something to drop. What it takes from here is wiped as soon as it lands. */
const FILLER: DropStream = {
  key: '',
  elements: ['fire'],
  blocks: 0,
  upcoming: Array<Element>(MAX_SIDE + 1).fill('fire'),
};

/** Lets pieces fall, using up each column's one `shown` drop. Unknown drops leave empty cells. */
function fallBlind(board: Board, shown: (Element | null)[]): Board {
  const { step } = fall(
    board,
    shown.map(() => FILLER),
  );
  const pieces = applyStep(board, step).pieces.slice();
  for (const { cell } of step.drops) {
    const column = columnOf(board, cell);
    const element = shown[column];
    pieces[cell] = element ? gem(element) : null;
    shown[column] = null;
  }
  return withPieces(board, pieces);
}

export interface Foresight extends Position {
  readonly swap: Slide;
  /** Of every wave that was foreseen. */
  readonly worth: number;
}

/** Follows a swap's cascade as far as a careful player could: with the drops that are shown. */
export function foresee(view: RunView, swap: Slide, points: Points): Foresight {
  const shown: (Element | null)[] = [...view.nextDrops];
  let board = swapped(view.board, swap);
  let { goals } = view;
  let worth = 0;
  let waves = 0;

  let step: Step | undefined = clearWave(board, ++waves, points, swap);
  while (step) {
    worth += step.type === 'clear' ? waveWorth({ board, goals }, step, points) : pointsOf(step);
    goals = advanceGoals(goals, step);
    board = fallBlind(applyStep(board, step), shown);
    step = rescue(board, points) ?? clearWave(board, ++waves, points);
  }
  return { swap, board, goals, worth };
}
