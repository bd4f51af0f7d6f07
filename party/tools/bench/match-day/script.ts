import type { Direction } from '../../../arena/rules/cards.ts';
import type { Goals, Side } from './contestant.ts';

export interface Decision {
  side: Side;
  turn: number;
  card: Direction;
}

const KICKS: [kick: Direction, defence: Direction][] = [
  ['left', 'center'],
  ['left', 'left'],
  ['left', 'right'],
  ['left', 'left'],
  ['center', 'left'],
  ['center', 'center'],
  ['center', 'center'],
  ['left', 'right'],
  ['right', 'right'],
  ['right', 'right'],
];

/** The match that every server plays, every time. */
export const SCRIPT = KICKS.flatMap(([kick, defence], i): Decision[] => [
  { side: i % 2 ? 1 : 0, turn: i + 1, card: kick },
  { side: i % 2 ? 0 : 1, turn: i + 1, card: defence },
]);

export const SCORE: Goals = [3, 1];
