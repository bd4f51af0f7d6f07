import { cellsWhere, type Board, type Cell } from './board.ts';
import { hasRoom } from './opening.ts';
import type { Element } from './piece.ts';
import { applyStep, type Attack, type AttackStep, type Step, type ThreatStep } from './step.ts';
import type { Dice } from './stream.ts';

export const BOSSES = ['magma', 'glacier', 'storm'] as const;

export type BossId = (typeof BOSSES)[number];

const DEFAULT_CELLS = 3;

export interface Boss {
  readonly id: BossId;
  /** At the start. What is left of it is the boss goal's `target - done`. */
  readonly health: number;
  readonly weakness: Element;
  readonly attack: Attack;
  /** It attacks after every so many moves: two or more, so that one move can announce it. */
  readonly every: number;
  /** How many cells an attack aims at: three, unless this says otherwise. */
  readonly cells?: number | undefined;
}

/** A boss in mid-fight. */
export interface Fight extends Boss {
  /** At 1, it attacks once the next move has come to rest. */
  readonly movesToAttack: number;
  /** Where that attack will land. Empty until it is announced. */
  readonly threatened: readonly Cell[];
}

export const openFight = (boss: Boss): Fight => ({
  ...boss,
  movesToAttack: boss.every,
  threatened: [],
});

/** The fight after a step. */
export function advanceFight(fight: Fight, step: Step): Fight {
  if (step.type === 'swap') return { ...fight, movesToAttack: fight.movesToAttack - 1 };
  if (step.type === 'threat') return { ...fight, threatened: step.cells };
  if (step.type === 'attack') return openFight(fight);
  return step.type === 'undo' ? (step.boss ?? fight) : fight;
}

/** Dragons, eggs and whatever is blocked already are safe. */
const isExposed = (board: Board, cell: Cell, attack: Attack): boolean =>
  board.pieces[cell]?.kind === 'gem' && (attack !== 'freeze' || board.ice[cell] === 0);

/**
 * Picks the next attack's cells, but none that would leave too little room for a move. Room only
 * grows until the attack lands, so it can never lock the board.
 */
export function threaten(board: Board, boss: Boss, dice: Dice): ThreatStep {
  const { attack, cells: most = DEFAULT_CELLS } = boss;
  const exposed = cellsWhere(board, (cell) => isExposed(board, cell, attack));
  const cells: Cell[] = [];
  while (cells.length < most && exposed.length > 0) {
    const next = exposed.splice(dice(exposed.length), 1);
    const aftermath = applyStep(board, {
      type: 'attack',
      attack,
      cells: [...cells, ...next],
      parried: [],
    });
    if (hasRoom(aftermath)) cells.push(...next);
  }
  return { type: 'threat', attack, cells: cells.sort((a, b) => a - b) };
}

/** The announced attack. It misses each cell in which the `move` just made cleared a piece. */
export function strike(board: Board, fight: Fight, move: readonly Step[]): AttackStep {
  const { attack, threatened } = fight;
  const defended = move.flatMap((step) => (step.type === 'clear' ? step.cleared : []));
  const cells = threatened.filter(
    (cell) => isExposed(board, cell, attack) && !defended.some((placed) => placed.cell === cell),
  );
  const parried = threatened.filter((cell) => !cells.includes(cell));
  return { type: 'attack', attack, cells, parried };
}
