import { cellAt, type Board, type Slide } from '../board.ts';
import type { Boss } from '../boss.ts';
import { bonusOf } from '../companion.ts';
import { creatureOf } from '../dragon/creatures.ts';
import { ELEMENTS, type Piece } from '../piece.ts';
import { startRun, type Run } from '../run.ts';
import { DEFAULT_SETTINGS } from '../settings.ts';
import type { Stage } from '../stage.ts';
import { applyStep, type ClearStep } from '../step.ts';
import { clearWave } from '../wave.ts';

export const SEED = '5f1c9a07d3b24e68a1f0c47b92e6d835';

type Place = readonly [row: number, column: number];

export const slideOf = (board: Board, from: Place, to: Place): Slide => ({
  from: cellAt(board, ...from),
  to: cellAt(board, ...to),
});

/** A swap's first wave, and the board that it leaves before anything falls. */
export function firstWave(before: Board, from: Place, to: Place): ClearStep & { board: Board } {
  const swap = slideOf(before, from, to);
  const board = applyStep(before, { type: 'swap', ...swap });
  const wave = clearWave(board, 1, DEFAULT_SETTINGS.points, swap);
  if (!wave) throw new Error('The swap clears nothing.');
  return { ...wave, board: applyStep(board, wave) };
}

/** A full board whose goal is out of reach, but for what `changes` says. */
export const stageWith = (changes: Partial<Stage> = {}): Stage => ({
  id: 1,
  layout: Array<string>(8).fill('........'),
  elements: ELEMENTS,
  moves: 20,
  goals: [{ type: 'score', target: 1_000_000 }],
  starScores: [5000, 9000],
  kit: 'a',
  ...changes,
});

/** The changes that give a stage a boss. It is too healthy to beat, but for what `changes` says. */
export const bossWith = (changes: Partial<Boss> = {}): Partial<Stage> => ({
  goals: [{ type: 'boss' }],
  boss: { id: 'magma', health: 9999, weakness: 'fire', attack: 'rock', every: 2, ...changes },
});

/** `dragon` is the id of the active creature. */
export function runOf(stage: Stage, seed = SEED, dragon?: string): Run {
  const creature = creatureOf(dragon);
  const bonus = creature && { bonus: bonusOf(creature) };
  return startRun({ stage, settings: DEFAULT_SETTINGS, seed, ...bonus });
}

/** The run with its dragon ready to fire after the next move. */
export const charged = ({ companion, ...run }: Run): Run => ({
  ...run,
  companion: companion && { ...companion, charge: companion.capacity },
});

const MARKS: Partial<Record<Piece['kind'], string>> = { egg: 'o', rock: 'x', chained: 'c' };

/** A run that starts on a drawn board. */
export function runOn(board: Board, changes: Partial<Stage> = {}, dragon?: string): Run {
  const marks = board.pieces.map((piece, cell) =>
    piece ? (MARKS[piece.kind] ?? String(board.ice[cell] || '.')) : '#',
  );
  const layout = Array.from({ length: board.rows }, () => marks.splice(0, board.columns).join(''));
  return { ...runOf(stageWith({ layout, ...changes }), SEED, dragon), board };
}
