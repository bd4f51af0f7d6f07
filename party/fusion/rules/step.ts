import { withPieces, type Board, type Cell, type Placed, type Slide } from './board.ts';
import type { Fight } from './boss.ts';
import type { GoalProgress } from './goal.ts';
import { chained, rock } from './piece.ts';
import type { Chained, Dragon, Element, Gem, Piece, Rock } from './piece.ts';

/** Lines of one element that touch. Four or more fuse: they rush to the new dragon's cell. */
export interface Match {
  readonly element: Element;
  readonly cells: readonly Cell[];
  readonly fusion: Placed<Dragon> | null;
}

export type Effect =
  // One dragon: a hatchling, a hatchling, a drake (3 x 3), an elder.
  | 'row'
  | 'column'
  | 'area'
  | 'element'
  // Two dragons swapped together.
  | 'cross' // hatchling + hatchling: a row and a column
  | 'wide-cross' // hatchling + drake: three rows and three columns
  | 'wide-area' // drake + drake: 5 x 5
  | 'hatchling-storm' // elder + hatchling: each gem of the element fires as a hatchling
  | 'drake-storm' // elder + drake: each gem of the element fires as a drake
  | 'board'; // elder + elder: everything

export interface Blast {
  readonly effect: Effect;
  /** Where it starts. */
  readonly cell: Cell;
  /** The dragon's element or, for `element` and the storms, the one that is hunted. */
  readonly element: Element;
  /** All that it sweeps, holes apart, whether or not something else cleared them first. */
  readonly cells: readonly Cell[];
  /** 0 when the swap or a match set it off; otherwise one more than the blast that did. */
  readonly depth: number;
}

/** A rock or a chain that takes a hit: one in a wave, at most. */
export interface Struck extends Placed<Chained | Rock> {
  /** The freed gem, the cracked rock, or null for a rock that breaks. */
  readonly left: Gem | Rock | null;
}

/** One wave: matches and blasts clear pieces, then the fused dragons appear. */
export interface ClearStep {
  readonly type: 'clear';
  /** 1 for the swap's own wave, then 2, 3, ... for each cascade. */
  readonly wave: number;
  readonly matches: readonly Match[];
  /** In order of depth. */
  readonly blasts: readonly Blast[];
  /** Each gem or dragon that leaves the board, once, those that fuse included. */
  readonly cleared: readonly Placed[];
  readonly struck: readonly Struck[];
  /** The cells that lose one layer of ice. */
  readonly cracked: readonly Cell[];
  readonly points: number;
}

export interface Drop extends Placed<Gem> {
  /** The row above the board that it starts from: -1 for a column's first drop, then -2, ... */
  readonly fromRow: number;
}

export interface FallStep {
  readonly type: 'fall';
  readonly falls: readonly Slide[];
  readonly drops: readonly Drop[];
  /** What each column will drop next, once these have landed. */
  readonly nextDrops: readonly Element[];
}

export const ATTACKS = ['freeze', 'chain', 'rock'] as const;

/** What a boss does to a gem: a layer of ice under it, a chain on it, or a rock in its place. */
export type Attack = (typeof ATTACKS)[number];

/** The boss marks the cells that it will attack after the next move. */
export interface ThreatStep {
  readonly type: 'threat';
  readonly attack: Attack;
  readonly cells: readonly Cell[];
}

export interface AttackStep {
  readonly type: 'attack';
  readonly attack: Attack;
  readonly cells: readonly Cell[];
  /** The marked cells that it missed. */
  readonly parried: readonly Cell[];
}

/** The active dragon fires. The wave that follows clears the cells. */
export interface PowerStep {
  readonly type: 'power';
  /** The dragon's own. */
  readonly element: Element;
  /** From the one that it aims at, outwards. */
  readonly cells: readonly Cell[];
}

/** Desfazer: all that is shown, as it was before the last move. */
export interface UndoStep {
  readonly type: 'undo';
  readonly board: Board;
  readonly nextDrops: readonly Element[];
  readonly goals: readonly GoalProgress[];
  readonly movesLeft: number;
  readonly boss: Fight | null;
  readonly hint: Slide | null;
  /** The active dragon's. */
  readonly charge: number;
  /** Negative: what the move had scored. */
  readonly points: number;
}

/** `stuck` is the free reshuffle of a board with no move. */
export type StirReason = 'booster' | 'stuck';

/** What happened, in the order in which to show it. */
export type Step =
  | ({ readonly type: 'swap' } & Slide)
  | ClearStep
  | FallStep
  /** Eggs that reached the bottom leave the board. */
  | { readonly type: 'rescue'; readonly cells: readonly Cell[]; readonly points: number }
  /** Pieces change places, all at once. */
  | { readonly type: 'shuffle'; readonly reason: StirReason; readonly slides: readonly Slide[] }
  /** Pieces change element where they stand. */
  | { readonly type: 'remix'; readonly reason: StirReason; readonly changes: readonly Placed[] }
  | ThreatStep
  | AttackStep
  | PowerStep
  | UndoStep
  /** Dica marks a swap, and does not make it. */
  | ({ readonly type: 'hint' } & Slide)
  | { readonly type: 'turbo'; readonly until: number }
  | { readonly type: 'revive'; readonly moves: number }
  /** On a victory, the spare moves become points. */
  | { readonly type: 'bonus'; readonly moves: number; readonly points: number };

export const pointsOf = (step: Step): number => ('points' in step ? step.points : 0);

export const rocksBroken = ({ struck }: ClearStep): number =>
  struck.reduce((sum, { left }) => (left ? sum : sum + 1), 0);

function slide(before: Board, slides: readonly Slide[], after: (Piece | null)[]): void {
  for (const { from, to } of slides) after[to] = before.pieces[from] ?? null;
}

/** The board after a step. The engine itself changes a board in no other way. */
export function applyStep(board: Board, step: Step): Board {
  const pieces = board.pieces.slice();
  let { ice } = board;

  switch (step.type) {
    case 'swap':
      slide(board, [step, { from: step.to, to: step.from }], pieces);
      break;
    case 'clear':
      for (const { cell } of step.cleared) pieces[cell] = null;
      for (const { cell, left } of step.struck) pieces[cell] = left;
      for (const { fusion } of step.matches) if (fusion) pieces[fusion.cell] = fusion.piece;
      if (step.cracked.length > 0) {
        ice = ice.map((layers, cell) => (step.cracked.includes(cell) ? layers - 1 : layers));
      }
      break;
    case 'fall':
      // Every cell that a piece leaves is filled by another fall or by a drop.
      slide(board, step.falls, pieces);
      for (const { cell, piece } of step.drops) pieces[cell] = piece;
      break;
    case 'rescue':
      for (const cell of step.cells) pieces[cell] = null;
      break;
    case 'shuffle':
      slide(board, step.slides, pieces);
      break;
    case 'remix':
      for (const { cell, piece } of step.changes) pieces[cell] = piece;
      break;
    case 'attack':
      if (step.attack === 'freeze') {
        ice = ice.map((layers, cell) => (step.cells.includes(cell) ? layers + 1 : layers));
        break;
      }
      for (const cell of step.cells) {
        const element = pieces[cell]?.element;
        pieces[cell] = step.attack === 'chain' && element ? chained(element) : rock(1);
      }
      break;
    case 'undo':
      return step.board;
    case 'power':
    case 'threat':
    case 'hint':
    case 'turbo':
    case 'revive':
    case 'bonus':
      return board;
  }
  return withPieces(board, pieces, ice);
}
