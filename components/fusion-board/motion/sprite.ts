import { columnOf, rowOf, type Board, type Cell } from '../../../party/fusion/rules/board.ts';
import type { Look } from './looks.ts';

/** A place, in cells from the middle of the top left one. */
export interface Spot {
  x: number;
  y: number;
}

export const spotOf = (board: Board, cell: Cell): Spot => ({
  x: columnOf(board, cell),
  y: rowOf(board, cell),
});

export const centreOf = ({ rows, columns }: Board): Spot => ({
  x: (columns - 1) / 2,
  y: (rows - 1) / 2,
});

export interface Pose extends Spot {
  scale: number;
  /** Stretch along the sprite's own axes, on top of `scale`. */
  scaleX: number;
  scaleY: number;
  /** In degrees. */
  rotation: number;
  opacity: number;
}

export interface Sprite extends Pose {
  look: Look;
}

export const spriteOf = (look: Look, pose: Partial<Pose>): Sprite => ({
  look,
  x: pose.x ?? 0,
  y: pose.y ?? 0,
  scale: pose.scale ?? 1,
  scaleX: pose.scaleX ?? 1,
  scaleY: pose.scaleY ?? 1,
  rotation: pose.rotation ?? 0,
  opacity: pose.opacity ?? 1,
});
