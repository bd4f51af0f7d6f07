import { MAX_SIDE, type Board } from './board.ts';
import type { Goal, GoalProgress } from './goal.ts';
import { landedEggs } from './gravity.ts';
import type { Booster } from './intent.ts';
import { separateOpenings } from './opening.ts';
import { EGG, gem, type Element } from './piece.ts';

/** With fewer, cascades run on and on, and a board with a move cannot always be dealt. */
export const MIN_ELEMENTS = 4;

/** Ice and eggs take their target from the layout. */
export type StageGoal =
  Exclude<Goal, { type: 'ice' | 'eggs' }> | { readonly type: 'ice' } | { readonly type: 'eggs' };

export interface Stage {
  /** Its place in the campaign, from 1. */
  readonly id: number;
  /** A string for each row: `.` a plain cell, `#` a hole, `1` or `2` layers of ice, `o` an egg. */
  readonly layout: readonly string[];
  readonly elements: readonly Element[];
  readonly moves: number;
  /** Meeting them all wins. */
  readonly goals: readonly StageGoal[];
  /** The scores for two and for three stars. */
  readonly starScores: readonly [number, number];
  /** The free uses that each run starts with. */
  readonly boosters: Readonly<Record<Booster, number>>;
}

/** A layout's board before the deal: all its gems are alike. */
export function blankBoard(layout: readonly string[]): Board {
  const marks = layout.join('').split('');
  return {
    rows: layout.length,
    columns: layout[0]?.length ?? 0,
    holes: marks.map((mark) => mark === '#'),
    pieces: marks.map((mark) => (mark === '#' ? null : mark === 'o' ? EGG : gem('fire'))),
    ice: marks.map((mark) => Number(mark) || 0),
  };
}

function stockOf(layout: readonly string[]): Record<'ice' | 'eggs', number> {
  const { ice, pieces } = blankBoard(layout);
  return {
    ice: ice.reduce((sum, layers) => sum + layers, 0),
    eggs: pieces.filter((piece) => piece === EGG).length,
  };
}

/** A stage's goals before the first move. */
export function goalsOf({ goals, layout }: Stage): GoalProgress[] {
  const stock = stockOf(layout);
  return goals.map((goal) =>
    'target' in goal ? { ...goal, done: 0 } : { ...goal, target: stock[goal.type], done: 0 },
  );
}

function layoutFlaw(layout: readonly string[]): string | undefined {
  const board = blankBoard(layout);
  if (board.rows > MAX_SIDE || board.columns > MAX_SIDE) {
    return `A layout is at most ${MAX_SIDE} by ${MAX_SIDE}.`;
  }
  if (layout.some((row) => row.length !== board.columns)) return 'Rows differ in length.';
  if (layout.some((row) => /[^.#12o]/.test(row))) return 'A layout is drawn with . # 1 2 and o.';
  if (landedEggs(board).length > 0) return 'An egg starts at the bottom of its column.';
  const withoutEggs = blankBoard(layout.map((row) => row.replaceAll('o', '.')));
  if (separateOpenings(withoutEggs) <= stockOf(layout).eggs) {
    return 'The layout is too cramped to always have a move.';
  }
  return undefined;
}

/** Why a stage cannot be played, if it cannot. The engine relies on there being no reason. */
export function stageFlaw(stage: Stage): string | undefined {
  const { layout, elements, starScores } = stage;
  if (new Set(elements).size < Math.max(MIN_ELEMENTS, elements.length)) {
    return `A stage has at least ${MIN_ELEMENTS} elements, each named once.`;
  }
  for (const goal of goalsOf(stage)) {
    if (goal.target === 0) return `The layout has no ${goal.type} for its goal.`;
    if (goal.type === 'collect' && !elements.includes(goal.element)) {
      return `The stage never drops ${goal.element}.`;
    }
  }
  if (starScores[0] >= starScores[1]) return 'Three stars must take more points than two.';
  return layoutFlaw(layout);
}
